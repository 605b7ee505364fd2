// Generated from box.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/placement.group.gen.hpp>
#include <troupe/described/collision.group.gen.hpp>
#include <troupe/described/filter.group.gen.hpp>
#include <troupe/described/body.group.gen.hpp>
#include <troupe/described/surface.group.gen.hpp>
#include "actors/components/settings.hpp"

namespace troupe::detail {

/// A box, for overlaps or collisions.
struct BoxSettings : PlacementSettings, CollisionSettings, FilterSettings, BodySettings, SurfaceSettings {
  static constexpr Name type = "box";

  BoxSettings() = default;
  explicit BoxSettings(const Binder& bind) : PlacementSettings(bind), CollisionSettings(bind), FilterSettings(bind), BodySettings(bind), SurfaceSettings(bind) {
    halfExtents = bind.setting<troupe::Vec3>("halfExtents", Kind::vec3, {0.5F, 0.5F, 0.5F});
  }

  Setting<troupe::Vec3> halfExtents;  ///< Half its size on each axis.
};

}  // namespace troupe::detail
