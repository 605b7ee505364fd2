// Generated from wheel.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/placement.group.gen.hpp>
#include "actors/components/settings.hpp"

namespace troupe::detail {

/// Carries a dynamic body on a spring and a tyre. Its place is its hub at rest, and it rolls along its own +Z.
struct WheelSettings : PlacementSettings {
  static constexpr Name type = "wheel";

  WheelSettings() = default;
  explicit WheelSettings(const Binder& bind) : PlacementSettings(bind) {
    radius = bind.setting<float>("radius", Kind::float32, 0.35F);
    travel = bind.setting<float>("travel", Kind::float32, 0.2F);
    springHertz = bind.setting<float>("springHertz", Kind::float32, 1.6F);
    dampingRatio = bind.setting<float>("dampingRatio", Kind::float32, 0.5F);
    grip = bind.setting<float>("grip", Kind::float32, 1.2F);
    steerDegrees = bind.setting<float>("steerDegrees", Kind::float32, 0.0F);
    motorSpeed = bind.setting<float>("motorSpeed", Kind::float32, 0.0F);
    motorForce = bind.setting<float>("motorForce", Kind::float32, 0.0F);
    brakeForce = bind.setting<float>("brakeForce", Kind::float32, 0.0F);
    locked = bind.setting<bool>("locked", Kind::boolean, false);
    enabled = bind.setting<bool>("enabled", Kind::boolean, true);
  }

  Setting<float> radius;  ///< Metres.
  Setting<float> travel;  ///< How many metres its hub can go up and down from there.
  Setting<float> springHertz;  ///< How often a second the body would bob on its wheels.
  Setting<float> dampingRatio;  ///< With 1, it just does not bob.
  Setting<float> grip;  ///< The tyre's greatest force over its load, on ground of the default `friction`.
  Setting<float> steerDegrees;  ///< About its +Y, as a yaw: positive is to its left.
  Setting<float> motorSpeed;  ///< The metres a second toward which its motor drives.
  Setting<float> motorForce;  ///< The motor's greatest force on the ground. With 0, it is off.
  Setting<float> brakeForce;  ///< The greatest force of a brake that never locks.
  Setting<bool> locked;  ///< Whether it cannot roll, and so holds or slides.
  Setting<bool> enabled;  ///< Whether it bears any load.
};

}  // namespace troupe::detail
