#include <windows.h>
// After windows.h.
#include <fcntl.h>
#include <io.h>
#include <sddl.h>
#include <shellapi.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <thread>

#include "platform/system.hpp"

namespace troupe::detail {
namespace {

// The system's handlers can reach nothing but globals. No world knows of them.
std::atomic<void (*)()> stopHandler = nullptr;
std::string_view (*crashWords)(std::span<char>) = nullptr;

HANDLE handleOf(std::FILE* file) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))); }

BOOL WINAPI onConsoleEvent(DWORD event) {
  void (*const handler)() = stopHandler.exchange(nullptr);
  if (handler == nullptr) return FALSE;
  handler();
  // When a console closes, the process ends as soon as this returns, and otherwise after some seconds.
  if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
  return TRUE;
}

void sayLastWords() {
  std::array<char, 512> room{};
  const std::string_view words = crashWords(room);
  _write(2, words.data(), static_cast<unsigned>(words.size()));
}

}  // namespace

File openFile(const std::filesystem::path& path, Opening opening) {
  SECURITY_ATTRIBUTES security{.nLength = sizeof security};
  const wchar_t* onlyOwner = L"D:P(A;;FA;;;OW)";
  const bool isReady =
      opening != Opening::createForOwner || ConvertStringSecurityDescriptorToSecurityDescriptorW(
                                                onlyOwner, SDDL_REVISION_1, &security.lpSecurityDescriptor, nullptr);
  const bool reads = opening == Opening::read;
  const HANDLE handle = !isReady ? INVALID_HANDLE_VALUE
                                 : CreateFileW(path.c_str(), reads ? GENERIC_READ : GENERIC_WRITE,
                                               FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &security,
                                               opening <= Opening::write ? OPEN_EXISTING : CREATE_NEW, 0, nullptr);
  const auto fault = static_cast<int>(GetLastError());
  LocalFree(security.lpSecurityDescriptor);
  if (handle != INVALID_HANDLE_VALUE)
    return File(_fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_BINARY), reads ? "rb" : "wb"));

  std::error_code ignored;
  errno = is_directory(path, ignored) ? EISDIR : std::system_category().default_error_condition(fault).value();
  return nullptr;
}

File openCopyOf(int descriptor) { return File(_fdopen(_dup(descriptor), "wb")); }

// Nobody else can read what is locked, so the lock is on a byte that no file has.
bool tryToLock(std::FILE* file) { return LockFile(handleOf(file), 0, MAXLONG, 1, 0) != 0; }

bool syncFile(std::FILE* file) { return _commit(_fileno(file)) == 0; }

// There is no such call. NTFS keeps a journal, so a rename is done whole or not at all.
bool syncFolder(const std::filesystem::path& /*folder*/) { return true; }

bool isTerminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handleOf(stream), &mode) != 0 &&
         SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

unsigned usefulThreads() { return std::max(std::thread::hardware_concurrency(), 1U); }

const bool reusesAddresses = false;

// Those that `main` is given have lost what the system's code page lacks.
std::vector<std::string> argumentsOf(int argc, const char* const* /*argv*/) {
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
  std::vector<std::string> arguments;
  for (const wchar_t* argument : std::span(wide, static_cast<std::size_t>(argc)))
    arguments.push_back(std::filesystem::path(argument).string());
  LocalFree(wide);
  return arguments;
}

void prepareStreams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
}

void catchStops(void (*onStop)()) {
  stopHandler = onStop;
  SetConsoleCtrlHandler(onConsoleEvent, onStop != nullptr);
}

void catchCrashes(std::string_view (*lastWords)(std::span<char>)) {
  crashWords = lastWords;
  ULONG spareStack = 65536;  // For when the stack has overflowed.
  SetThreadStackGuarantee(&spareStack);
  SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* /*fault*/) -> LONG {
    sayLastWords();
    return EXCEPTION_CONTINUE_SEARCH;
  });
  std::signal(SIGABRT, [](int /*signal*/) { sayLastWords(); });
}

std::function<Ending()> startApart(std::function<std::string()> work) {
  return [work = std::move(work)] { return Ending{.text = work()}; };
}

}  // namespace troupe::detail
