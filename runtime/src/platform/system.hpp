#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What the standard library lacks. posix.cpp and windows.cpp each have all of it, and what fails sets errno.
namespace troupe::detail {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

enum class Opening {
  read,
  write,           ///< For a pipe or a device.
  create,          ///< Fails with EEXIST if the name is taken.
  createForOwner,  ///< The same, and nobody else may read it.
};

/// For bytes. The file can be renamed and removed while it is open.
File openFile(const std::filesystem::path& path, Opening opening);
/// Writes where this descriptor of the process does.
File openCopyOf(int descriptor);

/// Returns whether no other process had the lock, which lasts until the file is closed. It hinders no reader.
bool tryToLock(std::FILE* file);

/// Each waits for the disk, and returns whether that went well. Without the second, a power cut can undo a rename.
bool syncFile(std::FILE* file);
bool syncFolder(const std::filesystem::path& folder);

bool isTerminal(std::FILE* stream);

/// How many threads can run beside this one at once: 0 where there are none.
unsigned usefulThreads();

/// Whether a listener should set SO_REUSEADDR, to have its port at once after a restart. On Windows it has that anyway,
/// and the option would let it take a port that is in use.
extern const bool reusesAddresses;

/// Those of `main`, in UTF-8.
std::vector<std::string> argumentsOf(int argc, const char* const* argv);

/// Has the standard streams carry UTF-8 unchanged, and makes a file that may not grow an error like a full disk.
void prepareStreams();

/// Ctrl+C, a request to end, a closed terminal and a closed pipe then only call this, from a signal handler or another
/// thread. A second Ctrl+C or request kills. With null, all is as it was before.
void catchStops(void (*onStop)());

/// When the process crashes, what this returns is first written to standard error. It is given room for that.
void catchCrashes(std::string_view (*lastWords)(std::span<char> room));

/// What work has returned or, if it crashed, its last words.
struct Ending {
  bool crashed = false;
  std::string text;
};

/// Begins work in a copy of this process, which has only this thread and ends with it. Any thread may call the result,
/// once, to wait for the work. On a system that cannot copy a process, that call does the work itself.
std::function<Ending()> startApart(std::function<std::string()> work);

}  // namespace troupe::detail
