// Generated from character_body.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/filter.group.gen.hpp>
#include "actors/components/settings.hpp"

namespace troupe::detail {

/// An upright capsule that walks, jumps and rides. It is always the root.
struct CharacterBodySettings : FilterSettings {
  static constexpr Name type = "characterBody";

  CharacterBodySettings() = default;
  explicit CharacterBodySettings(const Binder& bind) : FilterSettings(bind) {
    radius = bind.setting<float>("radius", Kind::float32, 0.35F);
    height = bind.setting<float>("height", Kind::float32, 1.8F);
    mass = bind.setting<float>("mass", Kind::float32, 80.0F);
    walkSpeed = bind.setting<float>("walkSpeed", Kind::float32, 3.2F);
    sprintSpeed = bind.setting<float>("sprintSpeed", Kind::float32, 6.0F);
    jumpSpeed = bind.setting<float>("jumpSpeed", Kind::float32, 6.0F);
    acceleration = bind.setting<float>("acceleration", Kind::float32, 10.0F);
    deceleration = bind.setting<float>("deceleration", Kind::float32, 14.0F);
    maxSlopeDegrees = bind.setting<float>("maxSlopeDegrees", Kind::float32, 45.0F);
    stepHeight = bind.setting<float>("stepHeight", Kind::float32, 0.4F);
    snapDistance = bind.setting<float>("snapDistance", Kind::float32, 0.5F);
    gravityScale = bind.setting<float>("gravityScale", Kind::float32, 1.0F);
    enabled = bind.setting<bool>("enabled", Kind::boolean, true);
  }

  Setting<float> radius;  ///< Metres.
  Setting<float> height;  ///< Metres from its feet to its top.
  Setting<float> mass;  ///< Kilograms.
  Setting<float> walkSpeed;  ///< Metres a second.
  Setting<float> sprintSpeed;  ///< Metres a second.
  Setting<float> jumpSpeed;  ///< Metres a second as it leaves the ground.
  Setting<float> acceleration;  ///< How quickly it gains speed.
  Setting<float> deceleration;  ///< How quickly it loses speed.
  Setting<float> maxSlopeDegrees;  ///< The steepest slope that it walks up.
  Setting<float> stepHeight;  ///< The highest step that it climbs.
  Setting<float> snapDistance;  ///< The deepest drop over which it stays on the ground.
  Setting<float> gravityScale;  ///< Multiplies the game's gravity.
  Setting<bool> enabled;  ///< If false, it neither moves nor blocks.
};

}  // namespace troupe::detail
