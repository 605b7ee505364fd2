#pragma once

#include <algorithm>
#include <cmath>

#include "core/wide_vector.hpp"

// Geometry as seen from above: these ignore y, except to carry it along.
namespace troupe::detail {

inline Vector level(Vector v) { return {v.x, 0, v.z}; }
inline double levelDistance(Vector a, Vector b) { return length(level(a - b)); }

/// Positive if `b` points to the side of `a` that this folder calls left.
inline double turnFrom(Vector a, Vector b) { return a.x * b.z - a.z * b.x; }
inline Vector leftOf(Vector v) { return {-v.z, 0, v.x}; }

/// How far along a segment, from 0 to 1, the point nearest to another is.
inline double shareNearest(Vector from, Vector to, Vector point) {
  const Vector along = level(to - from);
  const double square = dot(along, along);
  return square > 0 ? std::clamp(dot(point - from, along) / square, 0.0, 1.0) : 0;
}

inline Vector nearestOnSegment(Vector from, Vector to, Vector point) {
  return from + (to - from) * shareNearest(from, to, point);
}

}  // namespace troupe::detail
