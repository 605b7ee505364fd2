#pragma once

#include <optional>

#include "physics/body_store.hpp"
#include "physics/wheels/wheel.hpp"

namespace troupe::detail {

/// The ground under a wheel, as a plane for the length of one step.
struct Footing {
  const StoredPiece* ground = nullptr;
  Vec3 normal;
  float lift = 0;  ///< At which the wheel touches it as the step begins.
};

/// Where a wheel's mount is in the world, with its steering.
Pose hubOf(const WheelRules& rules, const StoredBody& body);

/// Casts a wheel down its suspension. It meets what `chassis`, a piece of its body, would meet, but no character.
std::optional<Footing> findFooting(const WheelRules& rules, const StoredPiece& chassis, const BodyStore& bodies);

}  // namespace troupe::detail
