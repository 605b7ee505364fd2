// Generated from light.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/placement.group.gen.hpp>
#include "actors/components/settings.hpp"
#include "troupe/world/frame.hpp"

namespace troupe::detail {

/// A light for the host to show.
struct LightSettings : PlacementSettings {
  static constexpr Name type = "light";

  LightSettings() = default;
  explicit LightSettings(const Binder& bind) : PlacementSettings(bind) {
    kind = bind.choice("kind", LightLook::Kind::point, {{"point", LightLook::Kind::point}, {"spot", LightLook::Kind::spot}, {"directional", LightLook::Kind::directional}});
    color = bind.setting<troupe::Color>("color", Kind::color, {1.0F, 1.0F, 1.0F, 1.0F});
    intensity = bind.setting<float>("intensity", Kind::float32, 1.0F);
    range = bind.setting<float>("range", Kind::float32, 10.0F);
    innerDegrees = bind.setting<float>("innerDegrees", Kind::float32, 30.0F);
    outerDegrees = bind.setting<float>("outerDegrees", Kind::float32, 45.0F);
    enabled = bind.setting<bool>("enabled", Kind::boolean, true);
  }

  ChoiceSetting<LightLook::Kind> kind;  ///< How it spreads.
  Setting<troupe::Color> color;  ///< Its colour.
  Setting<float> intensity;  ///< How bright it is.
  Setting<float> range;  ///< Metres.
  Setting<float> innerDegrees;  ///< Where a spot begins to fade.
  Setting<float> outerDegrees;  ///< Where a spot ends.
  Setting<bool> enabled;  ///< Whether it shines.
};

}  // namespace troupe::detail
