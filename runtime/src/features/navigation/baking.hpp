#pragma once

#include <troupe/world/asset.hpp>
#include <vector>

#include "physics/collision/solid.hpp"

namespace troupe::detail {

/// Whom a navigation mesh is for, and how finely it is measured.
struct Walker {
  float radius = 0;
  float height = 0;
  float maxSlopeDegrees = 0;
  float stepHeight = 0;
  float cellSize = 0;

  /// All of it that is above a step, as it stands somewhere, with some more room around it.
  Solid standingAt(Vec3 feet, float room) const;
};

/// All that a navigation mesh is made from.
struct Terrain {
  Walker walker;
  Bounds bounds;
  std::vector<Vec3> corners;  ///< Three for each triangle of the fixed shapes.
  std::vector<Solid> doors;   ///< The kinematic shapes.

  std::uint64_t digest() const;
};

/// Finds the ground with Recast. The result has the form of a collider, so that it is shared and saved as one: each
/// convex polygon is a fan of triangles, which turn left, except in a doorway. It has none if nothing can be walked on.
/// Throws if the ground is too large.
Collider bakeGround(const Terrain& terrain);

}  // namespace troupe::detail
