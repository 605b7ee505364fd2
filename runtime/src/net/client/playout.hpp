#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

namespace troupe::detail {

/// Keeps the shown steps at an even pace, although what they wait for comes in bursts. Each wait leaves it further
/// behind, and it makes up only what it has not needed for a whole second. For a player, what it stays behind is the
/// input delay.
class Playout {
 public:
  explicit Playout(int stepRate) : stepRate_(stepRate) {}

  /// How many steps to show in these ticks, when so many could be shown.
  std::int64_t stepsFor(std::int64_t ticks, std::int64_t available) {
    if (available - ticks > std::max(stepRate_ / 3, 2)) ticks = available;
    const std::int64_t extra = std::min(unneeded_, ticks);
    unneeded_ -= extra;
    const std::int64_t steps = std::clamp<std::int64_t>(available, 0, ticks + extra);

    leastSpare_ = std::min(leastSpare_, available - steps);
    watched_ += ticks;
    if (watched_ >= stepRate_) {
      unneeded_ = std::max<std::int64_t>(std::exchange(leastSpare_, INT64_MAX), 0);
      watched_ = 0;
    }
    return steps;
  }

 private:
  int stepRate_;
  std::int64_t watched_ = 0;
  std::int64_t leastSpare_ = INT64_MAX;
  std::int64_t unneeded_ = 0;
};

}  // namespace troupe::detail
