// Generated from projectile_movement.component.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"

namespace troupe::detail {

/// Flies the actor until it strikes something.
struct ProjectileMovementSettings {
  static constexpr Name type = "projectileMovement";

  ProjectileMovementSettings() = default;
  explicit ProjectileMovementSettings(const Binder& bind) {
    speed = bind.setting<float>("speed", Kind::float32, 20.0F);
    gravityScale = bind.setting<float>("gravityScale", Kind::float32, 0.0F);
    bounces = bind.setting<std::int32_t>("bounces", Kind::int32, 0);
    bounciness = bind.setting<float>("bounciness", Kind::float32, 0.6F);
    enabled = bind.setting<bool>("enabled", Kind::boolean, true);
  }

  Setting<float> speed;  ///< Metres a second along its facing, unless it starts with a velocity.
  Setting<float> gravityScale;  ///< Multiplies the game's gravity.
  Setting<std::int32_t> bounces;  ///< How often it bounces before it stops.
  Setting<float> bounciness;  ///< The share of its speed into a surface that it keeps.
  Setting<bool> enabled;  ///< Whether it moves.
};

}  // namespace troupe::detail
