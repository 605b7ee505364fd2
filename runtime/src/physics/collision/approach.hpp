#pragma once

#include "physics/collision/convex.hpp"

namespace troupe::detail {

/// Where a solid that moves first touches another, or else a place on its way with a plane between the two that it
/// does not cross. A contact that is made there holds the solid back only if it would strike the other.
struct Approach {
  Vector lead;  ///< The part of the move that leads there.
  Separation way;
  double range;        ///< Points that are farther apart there cannot meet in the rest of the move.
  double closing = 0;  ///< How far the whole move goes against the normal.
};

/// Nothing if they stay more than `range` apart.
std::optional<Approach> approach(Convex mover, Vector move, const Convex& obstacle, double range);

}  // namespace troupe::detail
