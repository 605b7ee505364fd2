// Generated from sphere.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/placement.group.gen.hpp>
#include <troupe/described/collision.group.gen.hpp>
#include <troupe/described/filter.group.gen.hpp>
#include <troupe/described/body.group.gen.hpp>
#include <troupe/described/surface.group.gen.hpp>
#include "actors/components/settings.hpp"

namespace troupe::detail {

/// A sphere, for overlaps or collisions.
struct SphereSettings : PlacementSettings, CollisionSettings, FilterSettings, BodySettings, SurfaceSettings {
  static constexpr Name type = "sphere";

  SphereSettings() = default;
  explicit SphereSettings(const Binder& bind) : PlacementSettings(bind), CollisionSettings(bind), FilterSettings(bind), BodySettings(bind), SurfaceSettings(bind) {
    radius = bind.setting<float>("radius", Kind::float32, 0.5F);
  }

  Setting<float> radius;  ///< Metres.
};

}  // namespace troupe::detail
