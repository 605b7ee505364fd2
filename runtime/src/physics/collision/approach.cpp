#include "physics/collision/approach.hpp"

#include "physics/collision/box_separation.hpp"

namespace troupe::detail {
namespace {

/// Metres. A mover has arrived when it is this near, and a move that is this short needs no following.
constexpr double arrivalGap = 2e-5;
constexpr double briefMove = 0.005;
/// The solver takes a plane that is this near as touched, so the mover has to be followed that far too.
constexpr double nearMiss = 0.002;
/// A solid that is this near to the plane of a triangle lies on it.
constexpr double lyingGap = 0.002;

/// Metres. Solids that rest on each other overlap by less.
constexpr double peel = 0.004;

/// A little smaller, with faces that point as they did.
Convex peeled(Convex convex) {
  if (convex.isBox()) {
    convex.half = convex.half - Vector{1, 1, 1} * std::min(peel, convex.innerRadius() / 8);
  } else if (convex.hull != nullptr) {
    const Vector middle = convex.middle();
    convex.half = convex.half * (1 - std::min(peel / std::max({convex.half.x, convex.half.y, convex.half.z}), 0.02));
    convex.centre = convex.centre + (middle - convex.middle());
  }
  return convex;
}

/// A plane between the two, which may be a little nearer than they are apart.
Separation planeBetween(const Convex& first, const Convex& second, double range) {
  if (first.isBox() && second.isBox()) return separateBoxes(first, second, range);
  if (const auto face = first.radius == 0 ? second.faceToward(first.middle()) : std::nullopt) {
    const Separation way = separateAlong(first, second, *face);
    if (std::abs(way.distance) < lyingGap || way.distance > range) return way;
  }
  // Solids with sharp edges overlap a little wherever they rest, and a way out of an overlap takes several searches.
  const auto apart =
      first.radius + second.radius == 0 ? separate(peeled(first), peeled(second), range + 4 * peel) : std::nullopt;
  if (!apart) return separationOf(first, second, range);
  const double level = second.reach(apart->normal);
  return {apart->point + apart->normal * (level - dot(apart->point, apart->normal)), apart->normal,
          -first.reach(-apart->normal) - level};
}

}  // namespace

// Advances to the plane that separates the two, again and again.
std::optional<Approach> approach(Convex mover, Vector move, const Convex& obstacle, double range) {
  const Vector start = mover.centre;
  const double whole = length(move);
  double done = 0;
  for (int tries = 24;; --tries) {
    const Separation way = planeBetween(mover, obstacle, range + whole);
    const double closing = -dot(move, way.normal);
    const double left = std::max(closing, 0.0) * (1 - done);
    const bool hasPassed = done > 0 && closing < 0;
    if (!(way.distance <= range + left) || hasPassed) return std::nullopt;
    const bool staysClear = left == 0 || left + nearMiss <= way.distance;
    if (way.distance < arrivalGap || staysClear || whole < briefMove || tries == 0)
      return Approach{move * done, way, range + left, closing};
    done = std::min(done + (way.distance - arrivalGap / 2) / closing, 1.0);
    mover.centre = start + move * done;
  }
}

}  // namespace troupe::detail
