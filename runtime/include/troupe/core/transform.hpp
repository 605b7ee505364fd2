#pragma once

#include <troupe/core/vector.hpp>

namespace troupe {

/// A rotation, as a quaternion of length 1.
struct Quat {
  float x = 0;
  float y = 0;
  float z = 0;
  float w = 1;

  /// A turn about Y: 0 faces +Z and 90 faces +X.
  static Quat fromYaw(float degrees);
  /// A turn about `axis`, of any length but zero, by the right-hand rule.
  static Quat fromAxisAngle(Vec3 axis, float degrees);

  bool operator==(const Quat&) const = default;
};

/// The rotation `b` followed by `a`.
constexpr Quat operator*(Quat a, Quat b) {
  return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
          a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

/// `v`, rotated.
constexpr Vec3 operator*(Quat q, Vec3 v) {
  const Vec3 axis{q.x, q.y, q.z};
  const Vec3 twice = cross(axis, v) * 2;
  return v + twice * q.w + cross(axis, twice);
}

/// The rotation that undoes `q`.
constexpr Quat inverse(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }

/// `q` with length 1. One that is already within rounding of that keeps its bits, and zero gives no rotation.
Quat normalized(Quat q);

/// The rotation at the fraction `t` of the shorter way from `a` to `b`, at an even pace.
Quat slerp(Quat a, Quat b, float t);

/// Where the rotation faces, seen from above, in degrees from -180 to 180.
float yawOf(Quat q);

/// Scales, then rotates, then moves.
struct Transform {
  Vec3 position;
  Quat rotation;
  Vec3 scale{1, 1, 1};

  bool operator==(const Transform&) const = default;
};

/// A point given in the transform's own space, in the space around it.
constexpr Vec3 operator*(const Transform& t, Vec3 point) { return t.position + t.rotation * (t.scale * point); }

/// The world transform of a child. Scales multiply axis by axis, so there is no shear.
constexpr Transform operator*(const Transform& parent, const Transform& local) {
  return {parent * local.position, parent.rotation * local.rotation, parent.scale * local.scale};
}

/// The local transform for which `parent * local` is `world`. An axis that the parent scales to zero is left unscaled.
Transform relativeTo(const Transform& parent, const Transform& world);

}  // namespace troupe
