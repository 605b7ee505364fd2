#pragma once

#include <limits>
#include <optional>

#include "core/wide_vector.hpp"
#include "physics/collision/polyhedron.hpp"
#include "physics/collision/solid.hpp"

namespace troupe::detail {

/// All within `radius` of a core. The core is a box, which for a capsule is a line and for a sphere a point; or else a
/// hull or a triangle, stretched by `half`.
struct Convex {
  Convex(const Shape& shape, const Pose& pose);
  /// A surface of triangles counts as its box.
  explicit Convex(const Solid& solid);

  bool isSphere() const { return dot(half, half) == 0; }
  bool isCapsule() const { return half.x == 0 && half.y > 0; }
  bool isBox() const { return half.x > 0 && hull == nullptr && !triangle; }

  /// The point of the core that is farthest in a direction.
  Vector farthest(Vector direction) const;
  /// How far the solid reaches in a direction of length 1.
  double reach(Vector direction) const { return dot(farthest(direction), direction) + radius; }
  /// If the core is a triangle, its normal on the side of a point.
  std::optional<Vector> faceToward(Vector point) const;
  /// Where a point of the cube from -1 to 1 is, when that is stretched over the box.
  Vector place(Vector point) const { return centre + fromAxes(axes, point * half); }
  /// A point that is well inside, and the radius of a ball around it that is inside too.
  Vector middle() const { return hull != nullptr ? place(hull->bulk().centre) : centre; }
  double innerRadius() const;

  Vector centre;
  Axes axes;
  Vector half{};
  double radius = 0;
  const Hull* hull = nullptr;
  std::optional<Polyhedron::Corners> triangle;
};

/// The shortest way between two convex solids.
struct Separation {
  Vector point;     ///< On the second, or else only in the plane that touches it.
  Vector normal;    ///< Toward the first.
  double distance;  ///< Negative if they overlap.
  bool pointIsOnSecond = true;
};

inline constexpr double anyDistance = std::numeric_limits<double>::infinity();

/// Nothing if their cores meet. If they are more than `range` apart, it may give any way that shows as much.
std::optional<Separation> separate(const Convex& first, const Convex& second, double range = anyDistance);

/// How the two are apart if only one direction counts.
Separation separateAlong(const Convex& first, const Convex& second, Vector normal);

/// The same however deeply they overlap. If their cores meet, it is a short way out, though not always the shortest.
Separation separationOf(const Convex& first, const Convex& second, double range = anyDistance);

}  // namespace troupe::detail
