#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <troupe/core/error.hpp>
#include <troupe/core/ids.hpp>

namespace troupe {

std::int64_t secondsToSteps(float seconds, int stepRate) {
  if (!std::isfinite(seconds) || seconds < 0) {
    throw Error(fmt::format("a duration must be finite and at least 0 seconds, not {}", seconds));
  }
  constexpr double longest = 1e15;  // Longer than any run, and safe to add to a step.
  const double steps = seconds * static_cast<float>(stepRate);
  return static_cast<std::int64_t>(std::clamp(std::floor(steps + 0.5), 1.0, longest));
}

}  // namespace troupe
