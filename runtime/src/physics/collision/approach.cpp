#include "physics/collision/approach.hpp"

#include "physics/collision/box_separation.hpp"

namespace troupe::detail {
namespace {

/// Metres. A mover has arrived when it is this near, and a move that is this short needs no following.
constexpr double arrivalGap = 2e-5;
constexpr double briefMove = 0.005;
/// A solid that is this near to the plane of a triangle lies on it.
constexpr double lyingGap = 0.002;

/// A plane between the two, which for boxes may be nearer than they are apart.
Separation planeBetween(const Convex& first, const Convex& second, double range) {
  if (first.isBox() && second.isBox()) return separateBoxes(first, second, range);
  if (const auto face = first.radius == 0 ? second.faceToward(first.middle()) : std::nullopt) {
    const Separation way = separateAlong(first, second, *face);
    if (std::abs(way.distance) < lyingGap || way.distance > range) return way;
  }
  return separationOf(first, second);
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
    if (way.distance < arrivalGap || left <= way.distance || whole < briefMove || tries == 0)
      return Approach{move * done, way, range + left};
    done += (way.distance - arrivalGap / 2) / closing;
    mover.centre = start + move * done;
  }
}

}  // namespace troupe::detail
