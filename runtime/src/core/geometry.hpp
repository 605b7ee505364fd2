#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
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

/// Whether two bounds share a point.
constexpr bool overlap(const Bounds& a, const Bounds& b) {
  // One branch, not six that are each hard to predict.
  return static_cast<bool>(int{a.min.x <= b.max.x} & int{b.min.x <= a.max.x} & int{a.min.y <= b.max.y} &
                           int{b.min.y <= a.max.y} & int{a.min.z <= b.max.z} & int{b.min.z <= a.max.z});
}

/// The lesser, the greater and the magnitude of each component.
constexpr Vec3 minOf(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
constexpr Vec3 maxOf(Vec3 a, Vec3 b) { return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}; }
inline Vec3 absOf(Vec3 v) { return {std::abs(v.x), std::abs(v.y), std::abs(v.z)}; }

/// The least bounds that hold both.
constexpr Bounds merged(const Bounds& a, const Bounds& b) { return {minOf(a.min, b.min), maxOf(a.max, b.max)}; }

/// The bounds with more room on every side.
constexpr Bounds widened(const Bounds& b, float by) { return {b.min - Vec3{by, by, by}, b.max + Vec3{by, by, by}}; }

/// The least bounds that hold these all along a straight move.
constexpr Bounds swept(const Bounds& b, Vec3 move) { return merged(b, {b.min + move, b.max + move}); }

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

  bool operator==(const Filter&) const = default;
};

/// Whether each one's layer is in the other's mask.
constexpr bool meet(Filter a, Filter b) { return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0; }

/// The shape at a scale. A radius takes the largest of the three, and signs are ignored, of sizes too.
Shape scaled(const Shape& shape, Vec3 scale);

/// The radii of the largest ball within the shape, and of the smallest around it.
float innerRadius(const Shape& shape);
float outerRadius(const Shape& shape);

/// The least bounds that hold some points, of which there is at least one.
Bounds boundsAround(std::span<const Vec3> points);

/// Bounds that hold the shape, with room for rounding: shapes that overlap have bounds that do.
Bounds boundsOf(const Shape& shape, const Pose& pose);

/// Whether two shapes share a point, boundary included.
bool overlap(const Shape& a, const Pose& poseA, const Shape& b, const Pose& poseB);

}  // namespace troupe::detail
