#pragma once

#include <utility>
#include "physics/ties/body_pair.hpp"
#include "physics/wheels/wheel_cast.hpp"

namespace troupe::detail {

/// A wheel on the ground during a step: a row for its suspension, and two for its tyre. It has no mass of its own.
class WheelRows {
 public:
  WheelRows(const Wheel& wheel, const BodyStore& store, BodySlot body, const Footing& footing);

  /// Once it has the solver's bodies.
  void load(SubSteps subSteps);
  void warmStart();
  void push() { solve(true); }
  /// Once the bodies have moved.
  void relax();

  /// From the centre of the ground's mass to the tyre.
  Vec3 groundArm() const { return narrow(arms_[1]); }
  Vec3 normal() const { return narrow(normal_); }
  WheelOutcome outcome() const;

  BodyPair bodies;

 private:
  struct Line {
    ConstraintRow row;
    double mobility = 0;
    double impulse = 0;

    /// Returns what is to be applied for that.
    ConstraintRow changeTo(double next) { return row * (next - std::exchange(impulse, next)); }
  };

  /// Turns the tyre's rows with the body.
  void aim();
  Give giveOf(const Line& line) const;
  void solve(bool pushes);
  void solveTyre();

  const Wheel* wheel_;
  BodyKey ground_;
  Vector normal_;
  Vector axle_;
  double slant_;  ///< How much of the suspension's direction is along the normal.
  double grip_;
  std::array<Vector, 2> arms_;
  double firstLift_;
  double lift_;
  double springForce_ = 0;
  double motorSpeed_ = 0;
  double h_ = 0;
  float dt_ = 0;
  Line aside_, up_, ahead_;
};

/// What a step of that length makes of a wheel that finds no ground.
WheelOutcome outcomeInTheAir(const Wheel& wheel, float dt);

}  // namespace troupe::detail
