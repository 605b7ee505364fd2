#pragma once

#include <optional>
#include <span>

#include "core/geometry.hpp"
#include "core/wide_vector.hpp"

namespace troupe::detail {

/// All within `radius` of a core. The core is a box, which for a capsule is a line and for a sphere a point; or else
/// the hull of some corners, stretched by `half`.
struct Convex {
  Convex(const Shape& shape, const Pose& pose);

  /// The point of the core that is farthest in a direction.
  Vector farthest(Vector direction) const;
  /// If the core is a triangle, its normal on the side of a point.
  std::optional<Vector> faceToward(Vector point) const;
  /// Where a point of the cube from -1 to 1 is, when that is stretched over the box.
  Vector place(Vector point) const { return centre + fromAxes(axes, point * half); }

  Vector centre;
  Axes axes;
  Vector half{};
  double radius = 0;
  std::span<const Vec3> corners;
};

/// The shortest way between two convex solids.
struct Separation {
  Vector point;     ///< On the second.
  Vector normal;    ///< Toward the first.
  double distance;  ///< Negative if they overlap.
};

/// Nothing if their cores meet.
std::optional<Separation> separate(const Convex& first, const Convex& second);

/// The same however deeply they overlap. If their cores meet, it is a short way out, though not always the shortest.
Separation separationOf(const Convex& first, const Convex& second);

}  // namespace troupe::detail
