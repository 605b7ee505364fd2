// Generated from scene.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/placement.group.gen.hpp>
#include "actors/components/settings.hpp"

namespace troupe::detail {

/// A place to which other components can be attached.
struct SceneSettings : PlacementSettings {
  static constexpr Name type = "scene";

  SceneSettings() = default;
  explicit SceneSettings(const Binder& bind) : PlacementSettings(bind) {
  }

};

}  // namespace troupe::detail
