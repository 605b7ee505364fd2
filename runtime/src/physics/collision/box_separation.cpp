#include "physics/collision/box_separation.hpp"

#include <limits>

namespace troupe::detail {

Separation separateBoxes(const Convex& first, const Convex& second, double range) {
  // All is in the second's space.
  const Axes axes{alongAxes(second.axes, first.axes[0]), alongAxes(second.axes, first.axes[1]),
                  alongAxes(second.axes, first.axes[2])};
  const Vector offset = alongAxes(second.axes, first.centre - second.centre);
  const auto reach = [](Vector half, Vector v) {
    return half.x * std::abs(v.x) + half.y * std::abs(v.y) + half.z * std::abs(v.z);
  };

  // Faces go before edges, and the second's before the first's, unless the other is clearly better. So a box that
  // rests on a floor always has the floor's normal.
  const double clearly = std::min(5e-4, first.innerRadius() / 20);
  double most = -std::numeric_limits<double>::infinity();
  double needed = most;
  Vector best{0, 1, 0};
  const auto tryAll = [&](const Axes& directions) {
    for (const Vector direction : directions) {
      const double squared = dot(direction, direction);
      if (most > range || squared < 1e-6) continue;
      const double along = dot(offset, direction);
      const double apart =
          std::abs(along) - reach(second.half, direction) - reach(first.half, alongAxes(axes, direction));
      if (apart * std::abs(apart) <= needed * std::abs(needed) * squared) continue;
      const double shorten = 1 / std::sqrt(squared);
      needed = most = apart * shorten;
      best = direction * (along < 0 ? -shorten : shorten);
    }
    needed = most + clearly;
  };
  tryAll(stretchBy({1, 1, 1}));
  tryAll(axes);
  for (const auto [x, y, z] : axes) tryAll({{{0, -z, y}, {z, 0, -x}, {-y, x, 0}}});
  return {{}, fromAxes(second.axes, best), most, false};
}

}  // namespace troupe::detail
