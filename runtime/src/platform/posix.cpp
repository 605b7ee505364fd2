#include <fcntl.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include "platform/system.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace troupe::detail {
namespace {

#ifdef __EMSCRIPTEN__
constexpr bool isWebAssembly = true;
#else
constexpr bool isWebAssembly = false;
#endif

// A signal handler can reach nothing but globals. No world knows of them.
constexpr std::array stopSignals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
std::array<struct sigaction, stopSignals.size()> earlierStopActions;
void (*stopHandler)() = nullptr;

constexpr std::array crashSignals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
std::array<struct sigaction, crashSignals.size()> earlierCrashActions;
std::string_view (*crashWords)(std::span<char>) = nullptr;
int crashListener = STDERR_FILENO;

[[maybe_unused]] void onCrash(int signal, siginfo_t* info, void* /*context*/) {
  // First, so that a second fault in here ends the process.
  for (std::size_t i = 0; i < crashSignals.size(); ++i) sigaction(crashSignals[i], &earlierCrashActions[i], nullptr);
  std::array<char, 512> room{};
  const std::string_view words = crashWords(room);
  [[maybe_unused]] const auto written = write(crashListener, words.data(), words.size());
  // A faulty instruction runs again by itself, so that a sanitizer or a core file sees the real place.
  if (info->si_code <= 0 || signal == SIGTRAP) std::raise(signal);
}

[[noreturn, maybe_unused]] void workAndExit(const std::function<std::string()>& work, int descriptor) noexcept {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  crashListener = descriptor;
  const std::string text = work();
  std::FILE* toParent = fdopen(descriptor, "wb");
  std::fwrite(text.data(), 1, text.size(), toParent);
  _exit(std::fflush(nullptr));  // The destructors of globals are the parent's to run.
}

[[maybe_unused]] Ending endingOf(pid_t child, int descriptor) {
  // Not through a FILE, whose lock would hold up any thread that flushes all streams until this child has ended.
  Ending ending;
  std::array<char, 4096> part{};
  for (ssize_t size = 0; (size = read(descriptor, part.data(), part.size())) > 0;)
    ending.text.append(part.data(), static_cast<std::size_t>(size));
  close(descriptor);
  int status = 0;
  waitpid(child, &status, 0);
  ending.crashed = status != 0 || ending.text.empty();
  return ending;
}

}  // namespace

File openFile(const std::filesystem::path& path, Opening opening) {
  if (opening <= Opening::write) return File(std::fopen(path.c_str(), opening == Opening::read ? "rb" : "wb"));
  const int descriptor =
      open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, opening == Opening::createForOwner ? 0600 : 0666);
  return File(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
}

File openCopyOf(int descriptor) { return File(fdopen(dup(descriptor), "wb")); }

bool tryToLock(std::FILE* file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0; }

bool syncFile(std::FILE* file) { return fsync(fileno(file)) == 0; }

bool syncFolder(const std::filesystem::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return true;                                  // It may be written to, but not read.
  const bool isSynced = fsync(descriptor) == 0 || errno == EINVAL;  // Some file systems have no such thing.
  close(descriptor);
  return isSynced;
}

// To Emscripten, Node's pipes are terminals too.
bool isTerminal(std::FILE* stream) { return !isWebAssembly && isatty(fileno(stream)) != 0; }

unsigned usefulThreads() { return isWebAssembly ? 0 : std::max(std::thread::hardware_concurrency(), 1U); }

const bool reusesAddresses = true;

std::vector<std::string> argumentsOf(int argc, const char* const* argv) { return {argv, argv + argc}; }

void prepareStreams() { std::signal(SIGXFSZ, SIG_IGN); }

void catchStops(void (*onStop)()) {
  if (onStop != nullptr) stopHandler = onStop;
  for (std::size_t i = 0; i < stopSignals.size(); ++i) {
    const int signal = stopSignals[i];
    if (onStop == nullptr) {
      sigaction(signal, &earlierStopActions[i], nullptr);
      continue;
    }
    sigaction(signal, nullptr, &earlierStopActions[i]);
    if (signal == SIGHUP && earlierStopActions[i].sa_handler == SIG_IGN) continue;  // As under nohup.
    // A terminal that closes, and each write to a closed pipe, send theirs again.
    const bool comesOnce = signal == SIGINT || signal == SIGTERM;
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { stopHandler(); };
    action.sa_flags = SA_RESTART | (comesOnce ? static_cast<int>(SA_RESETHAND) : 0);
    sigaction(signal, &action, nullptr);
  }
}

void catchCrashes(std::string_view (*lastWords)(std::span<char>)) {
  if constexpr (!isWebAssembly) {  // There, a crash is an exception of JavaScript.
    crashWords = lastWords;
    static std::array<char, 65536> spare;  // For when the stack has overflowed.
    const stack_t stack{.ss_sp = spare.data(), .ss_flags = 0, .ss_size = spare.size()};
    stack_t earlier{};
    if (sigaltstack(nullptr, &earlier) == 0 && earlier.ss_flags == SS_DISABLE) sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_sigaction = onCrash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (std::size_t i = 0; i < crashSignals.size(); ++i) sigaction(crashSignals[i], &action, &earlierCrashActions[i]);
  }
}

std::function<Ending()> startApart(std::function<std::string()> work) {
  if constexpr (isWebAssembly) {
    return [work = std::move(work)] { return Ending{.text = work()}; };
  } else {
    std::array<int, 2> ends{};
    std::fflush(nullptr);           // Or both would write what is pending.
    std::signal(SIGCHLD, SIG_DFL);  // If this process was started with it ignored, no child would leave a status.
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
    if (child == 0) workAndExit(work, ends[1]);
    close(ends[1]);
    return [child, descriptor = ends[0]] { return endingOf(child, descriptor); };
  }
}

}  // namespace troupe::detail
