// Generated from joint.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/placement.group.gen.hpp>
#include "actors/components/settings.hpp"
#include "physics/joints/joint.hpp"

namespace troupe::detail {

/// Holds two bodies together. Its place is the anchor, and its own +Y the axis.
struct JointSettings : PlacementSettings {
  static constexpr Name type = "joint";

  JointSettings() = default;
  explicit JointSettings(const Binder& bind) : PlacementSettings(bind) {
    kind = bind.choice("kind", JointKind::ball, {{"ball", JointKind::ball}, {"hinge", JointKind::hinge}, {"slider", JointKind::slider}, {"fixed", JointKind::fixed}, {"distance", JointKind::distance}});
    first = bind.optional<troupe::ActorId>("first", Kind::actor);
    second = bind.optional<troupe::ActorId>("second", Kind::actor);
    firstOffset = bind.setting<troupe::Vec3>("firstOffset", Kind::vec3, {0.0F, 0.0F, 0.0F});
    limits = bind.optional<troupe::Vec2>("limits", Kind::vec2);
    twistLimits = bind.optional<troupe::Vec2>("twistLimits", Kind::vec2);
    motorSpeed = bind.setting<float>("motorSpeed", Kind::float32, 0.0F);
    motorForce = bind.setting<float>("motorForce", Kind::float32, 0.0F);
    springTarget = bind.setting<float>("springTarget", Kind::float32, 0.0F);
    springStiffness = bind.setting<float>("springStiffness", Kind::float32, 0.0F);
    springDamping = bind.setting<float>("springDamping", Kind::float32, 0.0F);
    breakForce = bind.optional<float>("breakForce", Kind::float32);
    breakTorque = bind.optional<float>("breakTorque", Kind::float32);
    collide = bind.setting<bool>("collide", Kind::boolean, false);
    enabled = bind.setting<bool>("enabled", Kind::boolean, true);
  }

  ChoiceSetting<JointKind> kind;  ///< How the two can still move.
  OptionalSetting<troupe::ActorId> first;  ///< A body; without it, the joint's own actor.
  OptionalSetting<troupe::ActorId> second;  ///< Another body; without it, the world.
  Setting<troupe::Vec3> firstOffset;  ///< Where a distance joint holds `first`, in that actor's space.
  OptionalSetting<troupe::Vec2> limits;  ///< `[min, max]` in degrees or metres, of `first` against `second`.
  OptionalSetting<troupe::Vec2> twistLimits;  ///< `[min, max]` in degrees about the axis of a ball joint.
  Setting<float> motorSpeed;  ///< Degrees or metres a second.
  Setting<float> motorForce;  ///< The motor's greatest torque or force. With 0, it is off.
  Setting<float> springTarget;  ///< The angle or the distance at which the spring is slack.
  Setting<float> springStiffness;  ///< Newtons a metre, or newton metres a radian.
  Setting<float> springDamping;  ///< The same for each metre or radian a second.
  OptionalSetting<float> breakForce;  ///< The newtons beyond which it breaks.
  OptionalSetting<float> breakTorque;  ///< The newton metres beyond which it breaks.
  Setting<bool> collide;  ///< Whether the two still collide.
  Setting<bool> enabled;  ///< Whether it holds.
};

}  // namespace troupe::detail
