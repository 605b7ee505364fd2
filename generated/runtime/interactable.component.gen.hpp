// Generated from interactable.component.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"

namespace troupe::detail {

/// Lets a pawn use the actor. A class can have one.
struct InteractableSettings {
  static constexpr Name type = "interactable";

  InteractableSettings() = default;
  explicit InteractableSettings(const Binder& bind) {
    prompt = bind.text("prompt");
    range = bind.setting<float>("range", Kind::float32, 2.0F);
    facingDegrees = bind.setting<float>("facingDegrees", Kind::float32, 150.0F);
    action = bind.setting<troupe::Name>("action", Kind::name, "interact");
    once = bind.setting<bool>("once", Kind::boolean, false);
    enabled = bind.setting<bool>("enabled", Kind::boolean, true);
    reachOffset = bind.setting<troupe::Vec3>("reachOffset", Kind::vec3, {0.0F, 0.0F, 0.0F});
  }

  TextSetting prompt;  ///< What the HUD shows to a pawn that can use it.
  Setting<float> range;  ///< Metres.
  Setting<float> facingDegrees;  ///< The angle in front of the pawn in which it must be.
  Setting<troupe::Name> action;  ///< The button that uses it.
  Setting<bool> once;  ///< Whether one use spends it.
  Setting<bool> enabled;  ///< Whether it can be used.
  Setting<troupe::Vec3> reachOffset;  ///< The point from which `range` counts, in the actor's space.
};

}  // namespace troupe::detail
