#pragma once

#include <algorithm>

namespace troupe::detail {

/// An allowance that fills at a steady rate, up to a burst. Time is in any unit.
class RateLimit {
 public:
  RateLimit(double rate, double burst) : rate_(rate), burst_(burst), left_(burst) {}

  /// It is below 0 after more was spent than there was.
  double leftAt(double time) {
    left_ = std::min(burst_, left_ + std::max(time - time_, 0.0) * rate_);
    time_ = time;
    return left_;
  }

  void spend(double amount) { left_ -= amount; }

  /// Spends 1, if there is that much.
  bool allows(double time) {
    if (leftAt(time) < 1) return false;
    spend(1);
    return true;
  }

 private:
  double rate_;
  double burst_;
  double left_;
  double time_ = 0;
};

}  // namespace troupe::detail
