#pragma once

#include <cstdint>
#include <troupe/core/transform.hpp>

namespace troupe::detail {

/// A position and a rotation.
struct Pose {
  Vec3 position;
  Quat rotation;

  bool operator==(const Pose&) const = default;
};

/// A box along the world's axes, boundary included.
struct Bounds {
  Vec3 min;
  Vec3 max;
};

enum class ShapeKind : std::uint32_t { box, sphere, capsule };

/// A solid around its own origin. A point is a sphere of radius 0. What a kind does not use is zero.
struct Shape {
  ShapeKind kind = ShapeKind::sphere;
  Vec3 halfExtents;      ///< Box.
  float radius = 0;      ///< Sphere and capsule.
  float halfHeight = 0;  ///< Capsule: of the straight part, along Y.

  bool operator==(const Shape&) const = default;
};

/// Which shapes meet: `layer` has one bit set.
struct Filter {
  std::uint32_t layer = 1;
  std::uint32_t mask = UINT32_MAX;
};

/// Whether each one's layer is in the other's mask.
constexpr bool meet(Filter a, Filter b) { return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0; }

/// The shape at a scale. A radius takes the largest of the three, and signs are ignored, of sizes too.
Shape scaled(const Shape& shape, Vec3 scale);

/// Bounds that hold the shape, with room for rounding: shapes that overlap have bounds that do.
Bounds boundsOf(const Shape& shape, const Pose& pose);

/// Whether two shapes share a point, boundary included.
bool overlap(const Shape& a, const Pose& poseA, const Shape& b, const Pose& poseB);

}  // namespace troupe::detail
