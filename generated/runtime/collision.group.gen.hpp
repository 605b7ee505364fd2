// Generated from collision.group.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"
#include "actors/components/collision.hpp"

namespace troupe::detail {

/// What a box, a sphere or a capsule does to the shapes that it meets.
struct CollisionSettings {

  CollisionSettings() = default;
  explicit CollisionSettings(const Binder& bind) {
    enabled = bind.setting<bool>("enabled", Kind::boolean, true);
    collision = bind.choice("collision", Collision::none, {{"none", Collision::none}, {"overlap", Collision::overlap}, {"block", Collision::block}});
    inset = bind.setting<float>("inset", Kind::float32, 0.0F);
  }

  void addProps(std::vector<ColumnIndex>& columns) const { addPropsOf(columns, enabled, collision, inset); }

  Setting<bool> enabled;  ///< If false, it meets nothing.
  ChoiceSetting<Collision> collision;  ///< `overlap` makes it a volume, and `block` a body.
  Setting<float> inset;  ///< How many metres a visitor must be inside a volume to overlap it.
};

}  // namespace troupe::detail
