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
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) { signalled = 1; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &action, &interrupt_);
  sigaction(SIGTERM, &action, &terminate_);
}

Interruption::~Interruption() {
  sigaction(SIGINT, &interrupt_, nullptr);
  sigaction(SIGTERM, &terminate_, nullptr);
}

bool Interruption::requested() { return signalled != 0; }

}  // namespace troupe::detail
