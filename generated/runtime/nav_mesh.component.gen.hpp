// Generated from nav_mesh.component.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"

namespace troupe::detail {

/// A box along the world's axes, in which the ground is baked for agents to find their way on.
struct NavMeshSettings {
  static constexpr Name type = "navMesh";

  NavMeshSettings() = default;
  explicit NavMeshSettings(const Binder& bind) {
    halfExtents = bind.setting<troupe::Vec3>("halfExtents", Kind::vec3, {20.0F, 5.0F, 20.0F});
    agentRadius = bind.setting<float>("agentRadius", Kind::float32, 0.35F);
    agentHeight = bind.setting<float>("agentHeight", Kind::float32, 1.8F);
    maxSlopeDegrees = bind.setting<float>("maxSlopeDegrees", Kind::float32, 45.0F);
    stepHeight = bind.setting<float>("stepHeight", Kind::float32, 0.4F);
    cellSize = bind.setting<float>("cellSize", Kind::float32, 0.125F);
    revision = bind.setting<std::int32_t>("revision", Kind::int32, 0);
  }

  Setting<troupe::Vec3> halfExtents;  ///< Half its size on each axis.
  Setting<float> agentRadius;  ///< How far paths keep from walls and drops.
  Setting<float> agentHeight;  ///< The lowest ceiling that they pass under.
  Setting<float> maxSlopeDegrees;  ///< The steepest slope that they go up.
  Setting<float> stepHeight;  ///< The highest step that they go over.
  Setting<float> cellSize;  ///< The metres to which the ground is measured.
  Setting<std::int32_t> revision;  ///< A change to it bakes the mesh again.
};

}  // namespace troupe::detail
