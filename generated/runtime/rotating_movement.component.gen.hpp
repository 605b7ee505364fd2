// Generated from rotating_movement.component.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"

namespace troupe::detail {

/// Turns the actor steadily.
struct RotatingMovementSettings {
  static constexpr Name type = "rotatingMovement";

  RotatingMovementSettings() = default;
  explicit RotatingMovementSettings(const Binder& bind) {
    degreesPerSecond = bind.setting<float>("degreesPerSecond", Kind::float32, 90.0F);
    axis = bind.setting<troupe::Vec3>("axis", Kind::vec3, {0.0F, 1.0F, 0.0F});
    enabled = bind.setting<bool>("enabled", Kind::boolean, true);
  }

  Setting<float> degreesPerSecond;  ///< How fast it turns.
  Setting<troupe::Vec3> axis;  ///< In the actor's own space.
  Setting<bool> enabled;  ///< Whether it moves.
};

}  // namespace troupe::detail
