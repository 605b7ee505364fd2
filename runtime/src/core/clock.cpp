#include <algorithm>
#include <cmath>
#include <troupe/core/clock.hpp>
#include <troupe/core/error.hpp>

namespace troupe {

int Clock::advance(double seconds, double timeScale) {
  const double owed = owed_ + seconds * timeScale * stepRate_;
  if (seconds < 0 || timeScale < 0 || !std::isfinite(owed))
    throw Error("a Clock needs times that are finite and at least 0");
  // A frame of exactly one step must give one, although its length was rounded.
  constexpr double slack = 1e-6;
  const double whole = std::floor(owed + slack);
  owed_ = std::max(owed - whole, 0.0);
  return static_cast<int>(std::min<double>(whole, maxStepsPerFrame));
}

}  // namespace troupe
