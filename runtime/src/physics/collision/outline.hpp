#pragma once

#include <vector>

#include "core/wide_vector.hpp"

namespace troupe::detail {

/// The convex polygon around some points of a plane, less the corners that add the least to it beyond `most`.
std::vector<Vec3> outlineOf(std::vector<Vec3> points, Vector normal, std::size_t most);

}  // namespace troupe::detail
