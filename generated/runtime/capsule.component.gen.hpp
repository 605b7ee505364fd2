// Generated from capsule.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/placement.group.gen.hpp>
#include <troupe/described/collision.group.gen.hpp>
#include <troupe/described/filter.group.gen.hpp>
#include <troupe/described/body.group.gen.hpp>
#include <troupe/described/surface.group.gen.hpp>
#include "actors/components/settings.hpp"

namespace troupe::detail {

/// A capsule along y, for overlaps or collisions.
struct CapsuleSettings : PlacementSettings, CollisionSettings, FilterSettings, BodySettings, SurfaceSettings {
  static constexpr Name type = "capsule";

  CapsuleSettings() = default;
  explicit CapsuleSettings(const Binder& bind) : PlacementSettings(bind), CollisionSettings(bind), FilterSettings(bind), BodySettings(bind), SurfaceSettings(bind) {
    radius = bind.setting<float>("radius", Kind::float32, 0.5F);
    halfHeight = bind.setting<float>("halfHeight", Kind::float32, 0.5F);
  }

  Setting<float> radius;  ///< Metres.
  Setting<float> halfHeight;  ///< Half the length of its straight part.
};

}  // namespace troupe::detail
