#pragma once

#include <vector>

#include "physics/collision/approach.hpp"

// A manifold is the few points that stand for the area in which two solids touch.
namespace troupe::detail {

struct ManifoldPoint {
  Vector arm;  ///< From the centre of the first solid to its surface.
  double gap;  ///< Along the normal, before the first has moved.
};

/// Adds the corners of the area in which two solids face each other, once the first has made its approach.
void addManifoldPoints(Convex first, const Convex& second, const Approach& approach,
                       std::vector<ManifoldPoint>& points);

/// Keeps the deepest point, and up to three more that span the most with it.
void keepFourPoints(std::vector<ManifoldPoint>& points, Vector normal);

}  // namespace troupe::detail
