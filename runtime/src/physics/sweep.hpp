#pragma once

#include <optional>

#include "core/geometry.hpp"

namespace troupe::detail {

/// The fraction of a straight move at which a shape first meets an obstacle. A shape that touches it from the start
/// meets it at 0 if it is moving inward, and otherwise not at all.
std::optional<float> sweep(const Shape& shape, const Pose& start, Vec3 move, const Shape& obstacle,
                           const Pose& obstaclePose);

}  // namespace troupe::detail
