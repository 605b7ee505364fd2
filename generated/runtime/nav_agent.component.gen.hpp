// Generated from nav_agent.component.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"

namespace troupe::detail {

/// Walks a character to an actor or to a point, round walls and other characters.
struct NavAgentSettings {
  static constexpr Name type = "navAgent";

  NavAgentSettings() = default;
  explicit NavAgentSettings(const Binder& bind) {
    target = bind.optional<troupe::ActorId>("target", Kind::actor);
    destination = bind.optional<troupe::Vec3>("destination", Kind::vec3);
    stopDistance = bind.setting<float>("stopDistance", Kind::float32, 0.5F);
    sprint = bind.setting<bool>("sprint", Kind::boolean, false);
    turn = bind.setting<bool>("turn", Kind::boolean, true);
    enabled = bind.setting<bool>("enabled", Kind::boolean, true);
  }

  OptionalSetting<troupe::ActorId> target;  ///< The actor that it goes to.
  OptionalSetting<troupe::Vec3> destination;  ///< The point that it goes to while it has no target.
  Setting<float> stopDistance;  ///< How many metres from its goal it stops.
  Setting<bool> sprint;  ///< Whether it sprints.
  Setting<bool> turn;  ///< Whether it faces the way that it goes.
  Setting<bool> enabled;  ///< Whether it steers.
};

}  // namespace troupe::detail
