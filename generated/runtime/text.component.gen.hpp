// Generated from text.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/placement.group.gen.hpp>
#include "actors/components/settings.hpp"

namespace troupe::detail {

/// Words in the world, for the host to show.
struct TextSettings : PlacementSettings {
  static constexpr Name type = "text";

  TextSettings() = default;
  explicit TextSettings(const Binder& bind) : PlacementSettings(bind) {
    text = bind.text("text");
    color = bind.setting<troupe::Color>("color", Kind::color, {1.0F, 1.0F, 1.0F, 1.0F});
    size = bind.setting<float>("size", Kind::float32, 0.25F);
    visible = bind.setting<bool>("visible", Kind::boolean, true);
  }

  TextSetting text;  ///< What it says.
  Setting<troupe::Color> color;  ///< Its colour.
  Setting<float> size;  ///< The size of its letters.
  Setting<bool> visible;  ///< Whether it is shown.
};

}  // namespace troupe::detail
