#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

namespace troupe::detail {
namespace {

using std::chrono::steady_clock;
constexpr std::chrono::milliseconds interval(500);

/// A signal handler can reach nothing but a global. No world knows of it.
volatile std::sig_atomic_t signalled = 0;

}  // namespace

void announce(const std::string& line) { std::fputs((line + '\n').c_str(), stderr); }

Progress::Progress(std::int64_t total, const char* unit)
    : total_(total), unit_(unit), wanted_(isatty(STDERR_FILENO) != 0), next_(steady_clock::now() + interval) {}

void Progress::show(std::int64_t done) {
  if (!wanted_ || steady_clock::now() < next_) return;
  next_ = steady_clock::now() + interval;
  shown_ = true;
  std::fputs(fmt::format("\r{} of {} {}", done, total_, unit_).c_str(), stderr);
}

void Progress::clear() {
  if (std::exchange(shown_, false)) std::fputs("\r\x1b[K", stderr);
}

Interruption::Interruption() {
  signalled = 0;
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &before_[i]);
    if (signals[i] == SIGHUP && before_[i].sa_handler == SIG_IGN) continue;  // As under nohup.
    // A terminal that closes, and each write to a closed pipe, send theirs again.
    const bool comesOnce = signals[i] == SIGINT || signals[i] == SIGTERM;
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { signalled = 1; };
    action.sa_flags = SA_RESTART | (comesOnce ? static_cast<int>(SA_RESETHAND) : 0);
    sigaction(signals[i], &action, nullptr);
  }
}

Interruption::~Interruption() {
  if (requested()) return;  // The result has yet to be printed, perhaps to that very pipe.
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &before_[i], nullptr);
}

bool Interruption::requested() { return signalled != 0; }

}  // namespace troupe::detail
