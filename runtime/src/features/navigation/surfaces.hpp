#pragma once

#include <vector>

#include "physics/collision/solid.hpp"

namespace troupe::detail {

/// Adds three corners for each triangle of a solid's surface that may meet the bounds. Round shapes get facets.
void addSurface(const Solid& solid, const Bounds& bounds, std::vector<Vec3>& corners);

}  // namespace troupe::detail
