#include "cli/terminal.hpp"

#include <fmt/format.h>

#include <atomic>
#include <utility>

#include "platform/system.hpp"

namespace troupe::detail {
namespace {

using std::chrono::steady_clock;
constexpr std::chrono::milliseconds interval(500);

/// A signal handler can reach nothing but a global. No world knows of it.
std::atomic<bool> signalled = false;

}  // namespace

void announce(const std::string& line) { std::fputs((line + '\n').c_str(), stderr); }

Progress::Progress(std::int64_t total, const char* unit)
    : total_(total), unit_(unit), wanted_(isTerminal(stderr)), next_(steady_clock::now() + interval) {}

void Progress::show(std::int64_t done) {
  if (!wanted_ || steady_clock::now() < next_) return;
  next_ = steady_clock::now() + interval;
  shown_ = true;
  std::fputs(fmt::format("\r{}{} {}", done, total_ > 0 ? fmt::format(" of {}", total_) : "", unit_).c_str(), stderr);
}

void Progress::clear() {
  if (std::exchange(shown_, false)) std::fputs("\r\x1b[K", stderr);
}

Interruption::Interruption() {
  signalled = false;
  catchStops([] { signalled = true; });
}

Interruption::~Interruption() {
  if (!requested()) catchStops(nullptr);  // Otherwise the result has yet to be printed, perhaps to that very pipe.
}

bool Interruption::requested() { return signalled; }

}  // namespace troupe::detail
