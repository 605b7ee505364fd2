#include <unistd.h>

#include <array>
#include <csignal>
#include <mutex>
#include <troupe/cli/tool.hpp>

#include "world/debugging.hpp"

namespace troupe {
namespace {

constexpr std::array crashSignals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
std::array<struct sigaction, crashSignals.size()> earlierActions;

void onCrash(int signal, siginfo_t* info, void* /*context*/) {
  // First, so that a second fault in here ends the process.
  for (std::size_t i = 0; i < crashSignals.size(); ++i) sigaction(crashSignals[i], &earlierActions[i], nullptr);
  std::array<char, 512> buffer{};
  if (const std::string_view place = detail::describeRunningHook(buffer); !place.empty()) {
    for (const std::string_view piece :
         {std::string_view("error: the game crashed in "), place, std::string_view("\n")}) {
      if (write(STDERR_FILENO, piece.data(), piece.size()) < 0) break;
    }
  }
  // A faulty instruction runs again by itself, so that a sanitizer or a core file sees the real place.
  if (info->si_code <= 0 || signal == SIGTRAP) std::raise(signal);
}

}  // namespace

void nameCrashes() {
  static std::once_flag once;
  std::call_once(once, [] {
    static std::array<char, 65536> spare;  // For when the stack has overflowed.
    const stack_t stack{.ss_sp = spare.data(), .ss_flags = 0, .ss_size = spare.size()};
    stack_t earlier{};
    if (sigaltstack(nullptr, &earlier) == 0 && earlier.ss_flags == SS_DISABLE) sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_sigaction = onCrash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (std::size_t i = 0; i < crashSignals.size(); ++i) sigaction(crashSignals[i], &action, &earlierActions[i]);
  });
}

}  // namespace troupe
