#pragma once

#include <algorithm>
#include <troupe/core/vector.hpp>

namespace troupe::premade {

/// A box's half extents at a scale. As for any shape, signs are ignored and 1,000 km is the most.
inline Vec3 scaledSize(Vec3 halfExtents, Vec3 scale) {
  const auto size = [](float half, float factor) { return std::min(std::abs(half * factor), 1e6F); };
  return {size(halfExtents.x, scale.x), size(halfExtents.y, scale.y), size(halfExtents.z, scale.z)};
}

}  // namespace troupe::premade
