#pragma once

#include <array>
#include <troupe/core/transform.hpp>

// Vectors of doubles, for geometry in which a large shape or a distant origin must not blur a small shape.
namespace troupe::detail {

struct Vector {
  double x, y, z;

  Vector operator+(Vector v) const { return {x + v.x, y + v.y, z + v.z}; }
  Vector operator-(Vector v) const { return {x - v.x, y - v.y, z - v.z}; }
  Vector operator-() const { return {-x, -y, -z}; }
  Vector operator*(Vector v) const { return {x * v.x, y * v.y, z * v.z}; }
  Vector operator*(double s) const { return {x * s, y * s, z * s}; }
};

inline Vector wide(Vec3 v) { return {v.x, v.y, v.z}; }
/// Adding zero turns -0 into 0.
inline Vec3 narrow(Vector v) {
  return Vec3{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)} + Vec3{};
}

inline double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vector cross(Vector a, Vector b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(Vector v) { return std::sqrt(dot(v, v)); }
inline Vector normalized(Vector v) { return v * (dot(v, v) > 0 ? 1 / length(v) : 0.0); }

/// A direction at right angles to another. Both have length 1.
inline Vector perpendicularTo(Vector v) {
  return normalized(std::abs(v.x) < 0.6 ? Vector{0, v.z, -v.y} : Vector{v.y, -v.x, 0});
}

/// Where a rotation takes X, Y and Z.
using Axes = std::array<Vector, 3>;

inline Axes axesOf(Quat q) {
  const double x = q.x;
  const double y = q.y;
  const double z = q.z;
  const double w = q.w;
  const double s = 2 / (x * x + y * y + z * z + w * w);
  return {{{1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)},
           {s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)},
           {s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)}}};
}

inline Vector alongAxes(const Axes& axes, Vector v) { return {dot(axes[0], v), dot(axes[1], v), dot(axes[2], v)}; }
inline Vector fromAxes(const Axes& axes, Vector v) { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }

}  // namespace troupe::detail
