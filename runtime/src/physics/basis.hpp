#pragma once

#include <troupe/core/math.hpp>
#include <troupe/core/transform.hpp>

namespace troupe::detail {

/// Where a rotation takes X, Y and Z. It turns a vector in half the time that the quaternion needs.
struct Basis {
  Basis() = default;
  explicit Basis(const Quat& q)
      : x{1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.z * q.w), 2 * (q.x * q.z - q.y * q.w)},
        y{2 * (q.x * q.y - q.z * q.w), 1 - 2 * (q.x * q.x + q.z * q.z), 2 * (q.y * q.z + q.x * q.w)},
        z{2 * (q.x * q.z + q.y * q.w), 2 * (q.y * q.z - q.x * q.w), 1 - 2 * (q.x * q.x + q.y * q.y)} {}

  Vec3 toWorld(const Vec3& v) const { return x * v.x + y * v.y + z * v.z; }
  Vec3 toOwn(const Vec3& v) const { return {dot(x, v), dot(y, v), dot(z, v)}; }

  Vec3 x, y, z;
};

/// The turn is along the axis, and as long as the angle.
inline Quat rotationBy(Vec3 turn) {
  // For a small angle, the first terms of the series are as exact as a float is, and much quicker.
  const float squared = lengthSquared(turn) / 4;
  float sineShare = 1 - squared * (1.0F / 6 - squared / 120);
  float cosine = 1 - squared * (0.5F - squared / 24);
  if (squared > 0.02F) {
    const float half = std::sqrt(squared);
    sineShare = math::sin(half) / half;
    cosine = math::cos(half);
  }
  const Vec3 axis = turn * (sineShare / 2);
  return {axis.x, axis.y, axis.z, cosine};
}

/// The other way, and the shorter way round.
inline Vec3 turnOf(Quat rotation) {
  const Vec3 axis = Vec3{rotation.x, rotation.y, rotation.z} * (rotation.w < 0 ? -1.0F : 1.0F);
  return normalized(axis) * (2 * math::atan2(length(axis), std::abs(rotation.w)));
}

}  // namespace troupe::detail
