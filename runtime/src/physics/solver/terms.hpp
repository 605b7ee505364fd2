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
inline float flushed(float x, float least) { return std::abs(x) < least ? 0 : x; }
inline Vec3 flushed(Vec3 v, float least) { return {flushed(v.x, least), flushed(v.y, least), flushed(v.z, least)}; }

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

/// What a contact does to its first body. The second gets the opposite.
template <class F>
struct ContactImpulses {
  /// These three are those of the last sub-step, times the number of sub-steps.
  std::array<F, 4> press;  ///< Along the normal, at each point.
  Triple<F> friction;
  Triple<F> turningFriction;
  F total;  ///< Along the normal, over the whole step.
  F unused;
};

/// The gap of a point that a contact does not have.
inline constexpr float noGap = 1e9F;

/// Where a contact is, along the world's axes, and how it acts.
template <class F>
struct ContactTerms {
  Triple<F> normal;
  std::array<Triple<F>, 4> arms;  ///< From the first piece's position to each point.
  std::array<F, 4> gaps;          ///< As the step begins.
  Triple<F> firstArm;             ///< From each body's centre of mass to that position.
  Triple<F> secondArm;
  F friction;
  F rollingResistance;
  F restitution;
  F pull;      ///< The acceleration with which gravity and forces close the gap.
  F push;      ///< The share of an overlap that is pushed out in a sub-step.
  F firmness;  ///< 1 for a rigid contact, and less for a springy one.
  F unused;
};

}  // namespace troupe::detail
