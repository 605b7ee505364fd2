#include "physics/collision/box_separation.hpp"

#include <limits>

namespace troupe::detail {

TROUPE_FLATTEN Separation separateBoxes(const Convex& first, const Convex& second, double range) {
  // All is in the second's space.
  const Axes axes{alongAxes(second.axes, first.axes[0]), alongAxes(second.axes, first.axes[1]),
                  alongAxes(second.axes, first.axes[2])};
  const Vector offset = alongAxes(second.axes, first.centre - second.centre);
  const auto magnitudes = [](Vector v) { return Vector{std::abs(v.x), std::abs(v.y), std::abs(v.z)}; };
  const Axes leaning{magnitudes(axes[0]), magnitudes(axes[1]), magnitudes(axes[2])};

  // Faces go before edges, and the second's before the first's, unless the other is clearly better. So a box that
  // rests on a floor always has the floor's normal.
  const double clearly = std::min(5e-4, first.innerRadius() / 20);
  double most = -std::numeric_limits<double>::infinity();
  double needed = most;
  Vector best{0, 1, 0};
  // `reach` is how far the two together reach along each direction.
  const auto tryAll = [&](const Axes& directions, Vector reach) {
    const Vector along = alongAxes(directions, offset);
    const Vector apart = magnitudes(along) - reach;
    for (const auto& [direction, axis] :
         {std::pair(directions[0], &Vector::x), {directions[1], &Vector::y}, {directions[2], &Vector::z}}) {
      const double squared = dot(direction, direction);
      if (apart.*axis * std::abs(apart.*axis) <= needed * std::abs(needed) * squared || squared < 1e-6) continue;
      const double shorten = 1 / std::sqrt(squared);
      needed = most = apart.*axis * shorten;
      best = direction * (along.*axis < 0 ? -shorten : shorten);
    }
    needed = most + clearly;
  };
  const auto tryEdges = [&](Vector edge, Vector reachOfFirst) {
    const auto [x, y, z] = edge;
    const Vector size = magnitudes(edge);
    const Vector half = second.half;
    tryAll({{{0, -z, y}, {z, 0, -x}, {-y, x, 0}}},
           reachOfFirst + Vector{half.y * size.z + half.z * size.y, half.x * size.z + half.z * size.x,
                                 half.x * size.y + half.y * size.x});
  };
  const Vector half = first.half;
  tryAll(stretchBy({1, 1, 1}), second.half + fromAxes(leaning, half));
  if (most <= range) tryAll(axes, half + alongAxes(leaning, second.half));
  if (most <= range) {
    tryEdges(axes[0], leaning[2] * half.y + leaning[1] * half.z);
    tryEdges(axes[1], leaning[2] * half.x + leaning[0] * half.z);
    tryEdges(axes[2], leaning[1] * half.x + leaning[0] * half.y);
  }
  return {{}, fromAxes(second.axes, best), most, false};
}

}  // namespace troupe::detail
