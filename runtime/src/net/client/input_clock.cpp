#include "net/client/input_clock.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "net/protocol.hpp"

namespace troupe::detail {
namespace {

constexpr double maxPaceChange = 0.05;
/// The seconds in which a small error is made up. It must be well over a round trip, or the pace would swing.
constexpr double settlingSeconds = 1;
constexpr double leastMarginSeconds = 0.015;
/// Beyond these, changing the pace would take too long.
constexpr double farTooLateSeconds = 0.03;
constexpr double farTooEarlySeconds = 0.2;
/// One outage is not to move the averages for long.
constexpr double maxSurpriseSeconds = 0.1;

}  // namespace

double InputClock::margin() const { return leastMarginSeconds + 2 * deviation_; }

double InputClock::wantedPaceChange() const { return drift_ + (margin() - early_) / settlingSeconds; }

std::int64_t InputClock::advance(double seconds) {
  const double pace = 1 + std::clamp(wantedPaceChange(), -maxPaceChange, maxPaceChange);
  double whole = 0;
  owed_ = std::modf(owed_ + seconds * stepRate_ * pace, &whole);
  return static_cast<std::int64_t>(whole);
}

void InputClock::startAnew(Step next) {
  firstToJudge_ = next_ = next;
  early_ = margin();
}

void InputClock::skip(std::int64_t steps) { next_ = next_ + steps; }

void InputClock::startAfter(Step step) { latest_ = std::max(latest_, step); }

std::optional<Step> InputClock::tick(Step known, double roundTrip) {
  const Step last = known + std::llround(maxLeadSeconds * stepRate_);
  if (next_ <= known || next_ > last + 1) {
    pause_ = 0;
    startAnew(known + 1 + std::llround(std::min(roundTrip + 2 * margin(), maxLeadSeconds / 2) * stepRate_));
  }
  next_ = std::max(next_, latest_ + 1);
  if (pause_ > 0) --pause_;
  if (pause_ > 0 || next_ > last) return std::nullopt;
  return latest_ = std::exchange(next_, next_ + 1);
}

void InputClock::report(Step first, double worst, double best) {
  if (first < firstToJudge_) return;
  if (best < -farTooLateSeconds) return startAnew(next_ + std::llround((margin() - best) * stepRate_));
  if (worst > margin() + farTooEarlySeconds) {
    pause_ = std::llround((worst - margin()) * stepRate_);
    return startAnew(next_);
  }
  const double surprise = std::clamp(worst - early_, -maxSurpriseSeconds, maxSurpriseSeconds);
  early_ += surprise / 5;
  deviation_ = std::lerp(deviation_, std::abs(surprise), 0.05);
  if (std::abs(wantedPaceChange()) < maxPaceChange) drift_ += (margin() - early_) / 40;
}

}  // namespace troupe::detail
