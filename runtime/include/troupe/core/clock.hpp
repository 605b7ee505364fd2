#pragma once

namespace troupe {

/// Turns the time that a host's frames take into whole steps. It reads no clock itself.
class Clock {
 public:
  /// A host that has fallen further behind than this drops the rest, rather than fall behind ever more.
  static constexpr int maxStepsPerFrame = 5;

  explicit Clock(int stepRate) : stepRate_(stepRate) {}

  /// The number of steps to run now. A `timeScale` below 1 is slow motion, with fewer steps rather than shorter ones.
  /// Throws if either is negative or not finite.
  int advance(double seconds, double timeScale = 1);

  /// How far the time is on its way to the next step, from 0 to 1: what `FrameActor::at` takes.
  float fraction() const { return static_cast<float>(owed_); }

 private:
  int stepRate_;
  double owed_ = 0;  ///< In steps.
};

}  // namespace troupe
