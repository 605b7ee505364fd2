#pragma once

#include <optional>
#include <troupe/core/ids.hpp>

namespace troupe::detail {

/// Says when to send the input for which step, so that it reaches the server just in time. It follows the server's
/// reports by running a little fast or slow, and jumps or pauses only when it is far off.
class InputClock {
 public:
  explicit InputClock(int stepRate) : stepRate_(stepRate), early_(margin()) {}

  /// The number of ticks in this time.
  std::int64_t advance(double seconds);

  /// How far the time is on its way to the next tick.
  float fraction() const { return static_cast<float>(owed_); }

  /// The step of this tick's input, if it has one. `known` is the latest step that the server has told of.
  std::optional<Step> tick(Step known, double roundTrip);

  /// Passes over some steps.
  void skip(std::int64_t steps);

  /// The seat has had an input for this step.
  void startAfter(Step step);

  /// How early the worst and the best of some inputs came, in seconds. `first` is the step of the first of them.
  void report(Step first, double worst, double best);

  /// The step of the latest input.
  Step latest() const { return latest_; }

 private:
  double margin() const;
  double wantedPaceChange() const;
  void startAnew(Step next);

  int stepRate_;
  double owed_ = 0;
  Step latest_;
  Step next_;
  std::int64_t pause_ = 0;  ///< In ticks.
  Step firstToJudge_;       ///< Reports of earlier inputs are of the time before a jump.

  // Averages over the worst of each report, in seconds.
  double deviation_ = 0;
  double early_;

  double drift_ = 0;  ///< By what share the server's steps come faster than they should by this clock.
};

}  // namespace troupe::detail
