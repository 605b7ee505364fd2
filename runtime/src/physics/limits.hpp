#pragma once

#include "physics/body.hpp"
#include "physics/joints/joint.hpp"
#include "physics/wheels/wheel.hpp"

// Hooks and edited saves can hold any number. These limits keep all that a step computes finite.
namespace troupe::detail {

inline constexpr float minSize = 1e-3F;
inline constexpr float maxSpeed = 1e4F;  ///< Metres a second, along each axis.
inline constexpr float maxSpin = 1e3F;   ///< Radians a second, about each axis.
inline constexpr float maxImpulse = 1e10F;
inline constexpr float maxForce = 1e12F;  ///< And torque, on each axis.

/// The nearest that can be simulated. A body keeps the bits of any motion that a step gave.
Shape withinLimits(const Shape& shape);
Piece withinLimits(Piece piece);
Material withinLimits(Material material);
Body withinLimits(Body body);
Joint withinLimits(Joint joint);
Wheel withinLimits(Wheel wheel);

}  // namespace troupe::detail
