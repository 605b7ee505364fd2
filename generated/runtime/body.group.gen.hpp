// Generated from body.group.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"
#include "physics/body.hpp"

namespace troupe::detail {

/// The rigid body of a shape that blocks.
struct BodySettings {

  BodySettings() = default;
  explicit BodySettings(const Binder& bind) {
    body = bind.choice("body", BodyKind::fixed, {{"fixed", BodyKind::fixed}, {"kinematic", BodyKind::kinematic}, {"dynamic", BodyKind::dynamic}});
    mass = bind.setting<float>("mass", Kind::float32, 1.0F);
    gravityScale = bind.setting<float>("gravityScale", Kind::float32, 1.0F);
    linearDamping = bind.setting<float>("linearDamping", Kind::float32, 0.0F);
    angularDamping = bind.setting<float>("angularDamping", Kind::float32, 0.05F);
  }

  ChoiceSetting<BodyKind> body;  ///< What moves it.
  Setting<float> mass;  ///< Kilograms.
  Setting<float> gravityScale;  ///< Multiplies the game's gravity.
  Setting<float> linearDamping;  ///< How much its travel slows.
  Setting<float> angularDamping;  ///< How much its spin slows.
};

}  // namespace troupe::detail
