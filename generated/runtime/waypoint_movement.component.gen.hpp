// Generated from waypoint_movement.component.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"

namespace troupe::detail {

/// Moves the actor along a path.
struct WaypointMovementSettings {
  static constexpr Name type = "waypointMovement";
  enum class Mode : std::uint8_t { pingPong, loop, once };

  WaypointMovementSettings() = default;
  explicit WaypointMovementSettings(const Binder& bind) {
    points = bind.points("points");
    speed = bind.setting<float>("speed", Kind::float32, 2.0F);
    waitSeconds = bind.setting<float>("waitSeconds", Kind::float32, 0.0F);
    mode = bind.choice("mode", Mode::pingPong, {{"pingPong", Mode::pingPong}, {"loop", Mode::loop}, {"once", Mode::once}});
    enabled = bind.setting<bool>("enabled", Kind::boolean, true);
  }

  PointsSetting points;  ///< Offsets from where it began.
  Setting<float> speed;  ///< Metres a second.
  Setting<float> waitSeconds;  ///< How long it stays at each point.
  ChoiceSetting<Mode> mode;  ///< What it does at the end.
  Setting<bool> enabled;  ///< Whether it moves.
};

}  // namespace troupe::detail
