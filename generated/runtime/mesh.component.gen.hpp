// Generated from mesh.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/placement.group.gen.hpp>
#include <troupe/described/filter.group.gen.hpp>
#include <troupe/described/body.group.gen.hpp>
#include <troupe/described/surface.group.gen.hpp>
#include "actors/components/settings.hpp"
#include "actors/components/collision.hpp"

namespace troupe::detail {

/// Shows a model, and can block with that model's collider.
struct MeshSettings : PlacementSettings, FilterSettings, BodySettings, SurfaceSettings {
  static constexpr Name type = "mesh";

  MeshSettings() = default;
  explicit MeshSettings(const Binder& bind) : PlacementSettings(bind), FilterSettings(bind), BodySettings(bind), SurfaceSettings(bind) {
    asset = bind.setting<troupe::Name>("asset", Kind::name, "");
    color = bind.setting<troupe::Color>("color", Kind::color, {1.0F, 1.0F, 1.0F, 1.0F});
    visible = bind.setting<bool>("visible", Kind::boolean, true);
    clip = bind.setting<troupe::Name>("clip", Kind::name, "");
    clipSpeed = bind.setting<float>("clipSpeed", Kind::float32, 1.0F);
    clipLoop = bind.setting<bool>("clipLoop", Kind::boolean, true);
    collision = bind.choice("collision", Collision::none, {{"none", Collision::none}, {"block", Collision::block}});
  }

  Setting<troupe::Name> asset;  ///< The id of a model in the level's manifest.
  Setting<troupe::Color> color;  ///< Tints it.
  Setting<bool> visible;  ///< Whether it is shown.
  Setting<troupe::Name> clip;  ///< The animation of the model that it plays.
  Setting<float> clipSpeed;  ///< How fast it plays that.
  Setting<bool> clipLoop;  ///< Whether the clip repeats, or holds its last pose.
  ChoiceSetting<Collision> collision;  ///< `block` makes it a body.
};

}  // namespace troupe::detail
