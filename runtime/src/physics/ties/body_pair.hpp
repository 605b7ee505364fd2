#pragma once

#include <algorithm>

#include "core/wide_vector.hpp"
#include "physics/body_store.hpp"
#include "physics/solver/contact_batches.hpp"
#include "physics/solver/softness.hpp"

// What joints and wheels are solved with. There are few of them beside contacts, so they go one at a time. They are in
// doubles, since a small body far from its anchor is too much for floats.
namespace troupe::detail {

/// One way to push two bodies: an impulse on the first, of which the second gets the opposite, and its moment about
/// each one's centre of mass. With their velocities, it also gives a speed.
struct ConstraintRow {
  Vector linear{};
  Vector onFirst{};
  Vector onSecond{};

  static ConstraintRow along(Vector direction, Vector firstArm, Vector secondArm) {
    return {direction, cross(firstArm, direction), cross(secondArm, direction)};
  }
  static ConstraintRow about(Vector axis) { return {{}, axis, axis}; }

  ConstraintRow operator*(double s) const { return {linear * s, onFirst * s, onSecond * s}; }
  ConstraintRow operator+(const ConstraintRow& r) const {
    return {linear + r.linear, onFirst + r.onFirst, onSecond + r.onSecond};
  }
};

inline double dot(const ConstraintRow& a, const ConstraintRow& b) {
  return dot(a.linear, b.linear) + dot(a.onFirst, b.onFirst) + dot(a.onSecond, b.onSecond);
}

inline Vector wide(const Triple<float>& v) { return {v.x, v.y, v.z}; }

/// The two bodies of a joint or a wheel during one solve.
struct BodyPair {
  static constexpr BodySlot world{UINT32_MAX};

  /// Its dot product with a row is the speed along that row which a unit of impulse along this one makes.
  ConstraintRow responseTo(const ConstraintRow& row) const {
    return {(wide(first->mobility.linear) + wide(second->mobility.linear)) * row.linear, spinBy(*first, row.onFirst),
            spinBy(*second, row.onSecond)};
  }

  double speedAlong(const ConstraintRow& row) const { return along(row, first->velocity, second->velocity); }
  /// Since the step began.
  double moveAlong(const ConstraintRow& row) const { return along(row, first->move, second->move); }

  void apply(const ConstraintRow& impulse) const {
    push(*first, impulse.linear, impulse.onFirst);
    push(*second, -impulse.linear, -impulse.onSecond);
  }

  std::array<BodySlot, 2> slots{world, world};
  SolverBody* first = nullptr;
  SolverBody* second = nullptr;

 private:
  static Vector spinBy(const SolverBody& body, Vector moment) {
    const auto& [x, y, z] = body.mobility.angular;
    return {dot(wide(x), moment), dot(wide(y), moment), dot(wide(z), moment)};
  }

  static double along(const ConstraintRow& row, const Twist<float>& a, const Twist<float>& b) {
    return dot(row, {wide(a.linear) - wide(b.linear), wide(a.angular), -wide(b.angular)});
  }

  static void push(SolverBody& body, Vector impulse, Vector moment) {
    Twist<float>& velocity = body.velocity;
    velocity.linear = tripleOf(narrow(wide(velocity.linear) + wide(body.mobility.linear) * impulse));
    velocity.angular = tripleOf(narrow(wide(velocity.angular) + spinBy(body, moment)));
  }
};

/// A row whose impulse is worked out afresh in each pass.
struct Give {
  double speed;     ///< That it would have without that impulse.
  double mobility;  ///< The speed that a unit of impulse adds.

  /// The impulse that leads to a speed, or 0 if the row can move nothing.
  double impulseFor(double wanted) const { return mobility > 0 ? (wanted - speed) / mobility : 0; }

  /// That of a damped spring with this force as the sub-step began. A soft spring is explicit, and so keeps its energy.
  /// The stiffer it is, the more it is implicit, and so stays stable.
  double impulseOfSpring(double force, double stiffness, double damping, double h) const {
    const double drag = h * (damping + std::min(stiffness * h * h * mobility, 1.0) * stiffness * h);
    return (force * h - drag * speed) / (1 + drag * mobility);
  }
};

/// How a joint gives, and the stops of joints and wheels. With more than 0.25 cycles a sub-step, a chain explodes.
inline constexpr Softness tieSoftness(0.25F, 2);

/// The least speed with which a gap is to open. One that is negative opens only in a pass that `pushes`.
inline double leastOpening(double gap, double h, bool pushes) {
  constexpr double fastest = 10;
  return gap > 0 ? -gap / h : (pushes ? std::min(-gap * tieSoftness.push / h, fastest) : 0);
}

}  // namespace troupe::detail
