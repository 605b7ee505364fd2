#pragma once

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

}  // namespace troupe::detail
