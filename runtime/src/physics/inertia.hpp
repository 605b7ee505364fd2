#pragma once

#include "core/geometry.hpp"

namespace troupe::detail {

/// The moments of inertia about the shape's own axes, for a mass of 1.
Vec3 inertiaOf(const Shape& shape);

}  // namespace troupe::detail
