// Generated from camera.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/placement.group.gen.hpp>
#include "actors/components/settings.hpp"

namespace troupe::detail {

/// Where a seat that looks through the actor sees from.
struct CameraSettings : PlacementSettings {
  static constexpr Name type = "camera";

  CameraSettings() = default;
  explicit CameraSettings(const Binder& bind) : PlacementSettings(bind) {
    fovDegrees = bind.setting<float>("fovDegrees", Kind::float32, 60.0F);
  }

  Setting<float> fovDegrees;  ///< Its field of view.
};

}  // namespace troupe::detail
