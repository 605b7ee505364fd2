#pragma once

#include <cmath>
#include <troupe/platform/exact_floats.hpp>

namespace troupe {

/// A point or direction in a plane.
struct Vec2 {
  float x = 0;
  float y = 0;

  bool operator==(const Vec2&) const = default;
};

/// A point or direction in space: metres, Y up, right-handed.
struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  bool operator==(const Vec3&) const = default;
};

/// Red, green, blue and opacity, each from 0 to 1.
struct Color {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 1;

  bool operator==(const Color&) const = default;
};

// Operands are references, and assignments go member by member. A copy would be passed with two floats in one
// register, and clang does not vectorise a `tickLocal` that has such a pair.

/// Arithmetic, component by component.
constexpr Vec2 operator+(const Vec2& a, const Vec2& b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(const Vec2& a, const Vec2& b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(const Vec2& v) { return {-v.x, -v.y}; }
constexpr Vec2 operator*(const Vec2& v, float s) { return {v.x * s, v.y * s}; }
constexpr Vec2 operator*(float s, const Vec2& v) { return v * s; }
constexpr Vec2 operator/(const Vec2& v, float s) { return {v.x / s, v.y / s}; }
constexpr Vec2& operator+=(Vec2& a, const Vec2& b) { return a.x += b.x, a.y += b.y, a; }
constexpr Vec2& operator-=(Vec2& a, const Vec2& b) { return a.x -= b.x, a.y -= b.y, a; }
constexpr Vec2& operator*=(Vec2& v, float s) { return v.x *= s, v.y *= s, v; }
constexpr Vec2& operator/=(Vec2& v, float s) { return v.x /= s, v.y /= s, v; }

constexpr Vec3 operator+(const Vec3& a, const Vec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(const Vec3& a, const Vec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(const Vec3& v) { return {-v.x, -v.y, -v.z}; }
constexpr Vec3 operator*(const Vec3& a, const Vec3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
constexpr Vec3 operator*(const Vec3& v, float s) { return {v.x * s, v.y * s, v.z * s}; }
constexpr Vec3 operator*(float s, const Vec3& v) { return v * s; }
constexpr Vec3 operator/(const Vec3& v, float s) { return {v.x / s, v.y / s, v.z / s}; }
constexpr Vec3& operator+=(Vec3& a, const Vec3& b) { return a.x += b.x, a.y += b.y, a.z += b.z, a; }
constexpr Vec3& operator-=(Vec3& a, const Vec3& b) { return a.x -= b.x, a.y -= b.y, a.z -= b.z, a; }
constexpr Vec3& operator*=(Vec3& v, float s) { return v.x *= s, v.y *= s, v.z *= s, v; }
constexpr Vec3& operator/=(Vec3& v, float s) { return v.x /= s, v.y /= s, v.z /= s, v; }

/// The dot product.
constexpr float dot(const Vec2& a, const Vec2& b) { return a.x * b.x + a.y * b.y; }
constexpr float dot(const Vec3& a, const Vec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

/// The cross product.
constexpr Vec3 cross(const Vec3& a, const Vec3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// The square of the length, which is cheaper than the length.
constexpr float lengthSquared(const Vec2& v) { return dot(v, v); }
constexpr float lengthSquared(const Vec3& v) { return dot(v, v); }

/// The Euclidean length.
inline float length(const Vec2& v) { return std::sqrt(dot(v, v)); }
inline float length(const Vec3& v) { return std::sqrt(dot(v, v)); }

/// The distance between two points.
inline float distance(const Vec2& a, const Vec2& b) { return length(a - b); }
inline float distance(const Vec3& a, const Vec3& b) { return length(a - b); }

/// The same direction with length 1; zero stays zero.
inline Vec2 normalized(const Vec2& v) { return v * (dot(v, v) > 0 ? 1 / length(v) : 0.0F); }
inline Vec3 normalized(const Vec3& v) { return v * (dot(v, v) > 0 ? 1 / length(v) : 0.0F); }

/// The point at the fraction `t` of the way from `a` to `b`.
constexpr Vec2 lerp(const Vec2& a, const Vec2& b, float t) { return a + (b - a) * t; }
constexpr Vec3 lerp(const Vec3& a, const Vec3& b, float t) { return a + (b - a) * t; }

}  // namespace troupe
