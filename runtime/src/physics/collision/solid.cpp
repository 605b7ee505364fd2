#include "physics/collision/solid.hpp"

#include "physics/collision/convex_parts.hpp"

namespace troupe::detail {
namespace {

/// A cast stops this short of its obstacle, where the two still have a normal between them.
constexpr double castClearance = 1e-8;
/// What rounding a position to floats can do: less depth than this is a touch, and less approach is a slide.
constexpr double touchDepth = 1e-4;
constexpr double slideApproach = 1e-5;

struct PartMeeting {
  double fraction;
  Separation where;
};

// Advances to the plane that separates the two, again and again.
std::optional<PartMeeting> castAtPart(Convex mover, Vector move, const Convex& part, Inside inside) {
  const Vector start = mover.centre;
  std::optional<Separation> apart = separate(mover, part);
  if (inside == Inside::meets && (!apart || apart->distance < -touchDepth)) {
    return PartMeeting{0, apart.value_or(Separation{start, normalized(-move), 0})};
  }
  if (!apart) return std::nullopt;

  PartMeeting reached{0, *apart};
  for (int i = 0; i < 64 && apart; ++i) {
    reached.where = *apart;
    const double approach = -dot(move, apart->normal);
    const double room = apart->distance - castClearance;
    if (room < castClearance) return approach > slideApproach ? std::optional(reached) : std::nullopt;
    if (!(approach * (1 - reached.fraction) >= room)) return std::nullopt;
    reached.fraction += room / approach;
    mover.centre = start + move * reached.fraction;
    apart = separate(mover, part);
  }
  return reached;
}

}  // namespace

bool overlap(const Solid& solid, const Solid& obstacle) {
  if (obstacle.polyhedron == nullptr) return overlap(solid.shape, solid.pose, obstacle.shape, obstacle.pose);
  const Convex own(solid.shape, solid.pose);
  bool found = false;
  searchParts(own, {}, 0, obstacle, [&](const Convex& part) {
    const auto apart = separate(own, part);
    found = !apart || apart->distance <= 1e-6;
    return found ? -1.0 : 1.0;
  });
  return found;
}

void findGaps(const Solid& solid, const Solid& obstacle, float range, std::vector<Gap>& gaps) {
  const Convex own(solid.shape, solid.pose);
  forEachPartNear(own, range, obstacle, [&](const Convex& part) {
    if (const Gap gap = gapOf(separationOf(own, part)); gap.distance <= range) gaps.push_back(gap);
  });
}

std::optional<Gap> gapTo(Vec3 point, const Solid& obstacle, float range) {
  const Convex own({}, {point});
  std::optional<Gap> least;
  forEachPartNear(own, range, obstacle, [&](const Convex& part) {
    const auto apart = separate(own, part);
    const Gap gap = apart && apart->distance > 0 ? gapOf(*apart) : Gap{point};
    if (least ? gap.distance < least->distance : gap.distance <= range) least = gap;
  });
  return least;
}

std::optional<Meeting> cast(const Solid& solid, Vec3 move, const Solid& obstacle, Inside inside) {
  const Convex mover(solid.shape, solid.pose);
  std::optional<PartMeeting> first;
  searchParts(mover, wide(move), 0, obstacle, [&](const Convex& part) {
    const auto meeting = castAtPart(mover, wide(move), part, inside);
    if (meeting && (!first || meeting->fraction < first->fraction)) first = meeting;
    return first ? first->fraction : 1.0;
  });
  if (!first) return std::nullopt;
  return Meeting{static_cast<float>(first->fraction), narrow(first->where.point), narrow(first->where.normal)};
}

}  // namespace troupe::detail
