#pragma once

#include "physics/body.hpp"

// Hooks and edited saves can hold any number. These limits keep all that a step computes finite.
namespace troupe::detail {

inline constexpr float minSize = 1e-3F;
inline constexpr float maxSpeed = 1e4F;  ///< Metres a second, along each axis.
inline constexpr float maxSpin = 1e3F;   ///< Radians a second, about each axis.
inline constexpr float maxImpulse = 1e10F;

/// The nearest shape that can be simulated.
Shape withinLimits(const Shape& shape);

/// The nearest body that can be simulated. It keeps the bits of any motion that a step gave.
Body withinLimits(Body body);

/// Whether a step could have given this contact.
bool isPlausible(const Contact& contact);

}  // namespace troupe::detail
