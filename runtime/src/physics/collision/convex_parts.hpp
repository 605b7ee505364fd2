#pragma once

#include "physics/collision/convex.hpp"
#include "physics/collision/polyhedron.hpp"
#include "physics/collision/solid.hpp"

namespace troupe::detail {

/// Calls `visit(part)` for at least the convex parts of an obstacle that come within `range` of a mover on its way.
/// Each visit returns the fraction of the move that is still of interest.
template <class Visit>
void searchParts(const Convex& mover, Vector move, double range, const Solid& obstacle, Visit visit) {
  Convex part(obstacle);
  if (obstacle.polyhedron == nullptr || part.hull != nullptr) return void(visit(part));

  const auto reach = [&](Vector axis) {
    const double middle = dot(mover.centre, axis);
    return std::max(mover.reach(axis) - middle, mover.reach(-axis) + middle) + range + 1e-5;
  };
  const Vector squeeze{1 / part.half.x, 1 / part.half.y, 1 / part.half.z};
  const Path path(alongAxes(part.axes, mover.centre - part.centre) * squeeze, alongAxes(part.axes, move) * squeeze,
                  Vector{reach(part.axes[0]), reach(part.axes[1]), reach(part.axes[2])} * squeeze);
  obstacle.polyhedron->search(path, [&](const Polyhedron::Corners& corners) {
    part.triangle = corners;
    return visit(part);
  });
}

/// The same for a mover that stays where it is.
template <class Visit>
void forEachPartNear(const Convex& mover, double range, const Solid& obstacle, Visit visit) {
  searchParts(mover, {}, range, obstacle, [&](const Convex& part) {
    visit(part);
    return 1.0;
  });
}

inline Gap gapOf(const Separation& way) {
  return {narrow(way.point), narrow(way.normal), static_cast<float>(way.distance)};
}

}  // namespace troupe::detail
