#pragma once

#include "physics/collision/convex.hpp"

namespace troupe::detail {

/// The direction in which two boxes are the most apart, among the normals of their faces and those across their edges.
/// It may stop at any in which they are more than `range` apart. It finds no point.
Separation separateBoxes(const Convex& first, const Convex& second, double range);

}  // namespace troupe::detail
