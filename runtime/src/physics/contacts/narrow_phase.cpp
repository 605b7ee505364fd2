#include "physics/contacts/narrow_phase.hpp"

#include "physics/collision/convex_parts.hpp"
#include "physics/contacts/contact_memory.hpp"

namespace troupe::detail {

void NarrowPhase::find(const BodyStore& bodies, PieceSlot first, std::span<Neighbour> neighbours,
                       std::vector<Touch>& touches) {
  const StoredPiece& piece = bodies[first];
  for (Neighbour& neighbour : neighbours) {
    const StoredPiece& other = bodies[neighbour.piece];
    neighbour.keepsContacts = !bodies[piece.body].disturbed && !bodies[other.body].disturbed &&
                              stillHold(neighbour.before, piece, other, moveBetween(bodies, piece, other));
  }
  findEncounters(bodies, piece, neighbours);

  std::span<Encounter> rest = encounters_;
  for (const Neighbour& neighbour : neighbours) {
    const StoredPiece& other = bodies[neighbour.piece];
    const auto add = [&](const Contact& contact) -> Touch& {
      return touches.emplace_back(contact, first, neighbour.piece, piece.body, other.body);
    };
    if (neighbour.keepsContacts) {
      for (const Contact& contact : neighbour.before) recall(add(contact), contact, piece, other);
    }

    const auto isOwn = [&](const Encounter& each) { return &neighbours[each.pair] == &neighbour; };
    for (std::span own(rest.begin(), std::ranges::find_if_not(rest, isOwn)); !own.empty(); own = own.subspan(1)) {
      rest = rest.subspan(1);
      if (!own[0].approach) continue;
      const Approach met = gatherPoints(Convex(piece.inWorld()), own);
      if (points_.empty()) continue;
      Touch& touch = add({piece.key, other.key});
      record(touch, piece, other, met, points_);
      inherit(touch, neighbour.before);
    }
  }
}

/// How far the first moves in this step, as the part of the second that is next to it sees it.
TROUPE_FLATTEN Vec3 NarrowPhase::moveBetween(const BodyStore& bodies, const StoredPiece& first,
                                             const StoredPiece& second) const {
  const StoredBody& other = bodies[second.body];
  const Vec3 move = bodies[first.body].travel - other.travel;
  if (second.swing == 0 || other.radius < 4 * bodies[first.body].radius) return move;
  const Vec3 arm = limited(first.pose.position - other.motion.pose.position - other.centre, other.radius);
  return move - cross(other.motion.angularVelocity, arm) * dt_;
}

void NarrowPhase::findEncounters(const BodyStore& bodies, const StoredPiece& first,
                                 std::span<const Neighbour> neighbours) {
  encounters_.clear();
  if (std::ranges::all_of(neighbours, &Neighbour::keepsContacts)) return;

  const Convex piece(first.inWorld());
  for (std::size_t pair = 0; pair < neighbours.size(); ++pair) {
    if (neighbours[pair].keepsContacts) continue;
    const StoredPiece& second = bodies[neighbours[pair].piece];
    const Vector move = wide(moveBetween(bodies, first, second));
    const double range = contactRange + first.swing + second.swing;
    searchParts(piece, move, range, second.inWorld(), [&](const Convex& part) {
      if (const auto found = approach(piece, move, part, range))
        encounters_.push_back({pair, &bodies[second.body], part, move, range, found});
      return 1.0;
    });
  }
  if (encounters_.empty()) return;

  held_.clear();
  for (const Neighbour& neighbour : neighbours) {
    if (!neighbour.keepsContacts) continue;
    const StoredPiece& second = bodies[neighbour.piece];
    for (const Contact& contact : neighbour.before) {
      const Vector normal = wide(second.basis.toWorld(contact.normal));
      held_.push_back(
          {&bodies[second.body], normal, dot(wide(second.pose.position), normal) + contact.points[0].level});
    }
  }
  smoothSeams(piece, held_, encounters_);
}

Approach NarrowPhase::gatherPoints(const Convex& piece, std::span<Encounter> encounters) {
  // Cosines. Off the line through its middle, a point would be a foot for a round piece to stand on.
  const double alike = piece.radius > 0 ? 1 - 1e-7 : 1 - 1e-4;
  const Approach first = *encounters[0].approach;
  points_.clear();
  for (Encounter& each : encounters) {
    if (!each.approach || !(dot(each.approach->way.normal, first.way.normal) > alike)) continue;
    addManifoldPoints(piece, each.part, *each.approach, points_);
    each.approach.reset();
  }
  keepFourPoints(points_, first.way.normal);
  return first;
}

}  // namespace troupe::detail
