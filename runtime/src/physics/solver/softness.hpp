#pragma once

#include <troupe/core/math.hpp>

namespace troupe::detail {

/// A constraint is a damped spring whatever the masses, as in Erin Catto's soft constraints.
struct Softness {
  /// Its frequency is in cycles for each sub-step.
  constexpr Softness(float frequency, float dampingRatio)
      : push(2 * math::pi * frequency / (2 * dampingRatio + 2 * math::pi * frequency)),
        firmness(1 - 1 / (1 + 2 * math::pi * frequency * (2 * dampingRatio + 2 * math::pi * frequency))) {}

  float push;      ///< The share of an error that it pushes out in a sub-step.
  float firmness;  ///< The share of a rigid constraint's impulse that it gives.
};

}  // namespace troupe::detail
