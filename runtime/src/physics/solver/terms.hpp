#pragma once

#include <array>
#include <cmath>
#include <troupe/core/vector.hpp>

// What the solver works on. `F` is a float, or a vector of floats with a lane for each of several contacts. Each struct
// that goes between the two forms is a multiple of four `F`s, and nothing else.
namespace troupe::detail {

template <class F>
struct Triple {
  F x, y, z;
};

constexpr Triple<float> tripleOf(Vec3 v) { return {v.x, v.y, v.z}; }
constexpr Vec3 vectorOf(const Triple<float>& v) { return {v.x, v.y, v.z}; }

/// Zero in place of what is next to it. Products of such numbers are subnormal, which stalls a processor for a hundred
/// cycles, and not every platform can be told to flush them.
inline float flushed(float x, float least = 1e-9F) { return std::abs(x) < least ? 0 : x; }
inline Vec3 flushed(Vec3 v, float least = 1e-9F) {
  return {flushed(v.x, least), flushed(v.y, least), flushed(v.z, least)};
}

/// The velocities of a body, or how far those have moved and turned it since the step began.
template <class F>
struct Twist {
  Triple<F> linear;
  F unused{};
  Triple<F> angular;
  F alsoUnused{};
};

/// The inverses of a body's mass along each axis, and of its inertia. All is zero for a body that does not give way.
template <class F>
struct Mobility {
  Triple<F> linear;
  std::array<Triple<F>, 3> angular;
};

/// What a contact does to its first body in one sub-step. The second gets the opposite.
template <class F>
struct Impulses {
  std::array<F, 4> press;  ///< Along the normal, at each point.
  std::array<F, 2> slide;  ///< Along each tangent.
  std::array<F, 2> roll;   ///< About each tangent.
  F twist;                 ///< About the normal.
};

/// One contact. Its friction acts at a centre among its points.
template <class F>
struct ContactTerms {
  Triple<F> normal;
  Triple<F> tangent;   ///< The other is the cross product of the normal and this.
  Triple<F> firstArm;  ///< From each body's centre of mass to the centre.
  Triple<F> secondArm;
  /// For each point, how much its gap opens when the first body turns by a radian about each tangent.
  std::array<F, 4> leverX, leverY;
  std::array<F, 4> gap;  ///< As the step begins. That of a missing point is huge.
  F friction;
  F rollingLever;  ///< The torque that resists rolling, for each unit of load.
  F restitution;
  F pull;      ///< The acceleration with which gravity and forces close the gap.
  F pushRate;  ///< The share of an overlap that is pushed out in a second.
  F firmness;  ///< 1 for a rigid contact, and less for a springy one.
  Impulses<F> impulses;
  F total;  ///< Of the impulses along the normal, over the whole step.
};

}  // namespace troupe::detail
