#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <troupe/core/transform.hpp>

namespace troupe::detail {

// Levels, hooks and saves can hold any finite number. What is worked out from several is kept within these, so that it
// is finite too.
inline constexpr float maxSize = 1e6F;   ///< Of a half extent, a radius or a half height, in metres.
inline constexpr float maxReach = 1e9F;  ///< Of a child's scale, and of its offset from its parent in metres.

/// The nearest value in the range. NaN counts as zero.
inline float limited(float value, float low, float high) {
  return std::clamp(std::isnan(value) ? 0 : value, low, high);
}

/// Each component, limited to that magnitude.
inline Vec3 limited(Vec3 v, float most) {
  return {limited(v.x, -most, most), limited(v.y, -most, most), limited(v.z, -most, most)};
}

/// `parent * local`, within `maxReach`.
inline Transform carriedBy(const Transform& parent, const Transform& local) {
  return {parent.position + parent.rotation * limited(parent.scale * local.position, maxReach),
          parent.rotation * local.rotation, limited(parent.scale * local.scale, maxReach)};
}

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

/// Whether the first has every point of the second.
constexpr bool holds(const Bounds& outer, const Bounds& inner) {
  const auto isBelow = [](Vec3 a, Vec3 b) { return int{a.x <= b.x} & int{a.y <= b.y} & int{a.z <= b.z}; };
  return (isBelow(outer.min, inner.min) & isBelow(inner.max, outer.max)) != 0;
}

/// The lesser, the greater and the magnitude of each component.
constexpr Vec3 minOf(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
constexpr Vec3 maxOf(Vec3 a, Vec3 b) { return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}; }
inline Vec3 absOf(Vec3 v) { return {std::abs(v.x), std::abs(v.y), std::abs(v.z)}; }

/// The point of the bounds that is nearest to another.
constexpr Vec3 nearestIn(const Bounds& b, Vec3 point) { return maxOf(b.min, minOf(point, b.max)); }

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

/// The shape at a scale, within `maxSize`. A radius takes the largest of the three, and signs are ignored, of sizes
/// too.
inline Shape scaled(const Shape& shape, Vec3 scale) {
  const Vec3 by = absOf(scale);
  const auto size = [](float given, float factor) { return std::min(std::abs(given) * factor, maxSize); };
  const Vec3 half = shape.halfExtents;
  return {shape.kind,
          {size(half.x, by.x), size(half.y, by.y), size(half.z, by.z)},
          size(shape.radius, std::max({by.x, by.y, by.z})),
          size(shape.halfHeight, by.y)};
}

/// The shape with its surface moved inward, but no further than to its middle.
Shape shrunk(const Shape& shape, float by);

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
