// Generated from placement.group.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"

namespace troupe::detail {

/// Where an attached component is within its parent. The root is the actor's transform, and takes none of these.
struct PlacementSettings {

  PlacementSettings() = default;
  explicit PlacementSettings(const Binder& bind) {
    offset = bind.setting<troupe::Vec3>("offset", Kind::vec3, {0.0F, 0.0F, 0.0F});
    yaw = bind.setting<float>("yaw", Kind::float32, 0.0F);
    rotation = bind.setting<troupe::Quat>("rotation", Kind::quat, {0.0F, 0.0F, 0.0F, 1.0F});
    scale = bind.setting<troupe::Vec3>("scale", Kind::vec3, {1.0F, 1.0F, 1.0F});
  }

  void addProps(std::vector<ColumnIndex>& columns) const { addPropsOf(columns, offset, yaw, rotation, scale); }

  Setting<troupe::Vec3> offset;  ///< Metres from the parent.
  Setting<float> yaw;  ///< Degrees about +y, in place of `rotation`.
  Setting<troupe::Quat> rotation;  ///< Its turn within the parent.
  Setting<troupe::Vec3> scale;  ///< One factor, or one for each axis.
};

}  // namespace troupe::detail
