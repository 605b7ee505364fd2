#include "physics/contacts/seams.hpp"

#include <algorithm>

namespace troupe::detail {
namespace {

/// Metres by which the pieces of one surface may stand proud of it.
constexpr double unevenness = 0.002;
/// A piece rests on few surfaces, however many parts those have.
constexpr std::size_t mostBarriers = 4;

bool isSameNormal(Vector a, Vector b) { return dot(a, b) > 1 - 1e-10; }

bool moveAsOne(const StoredBody& a, const StoredBody& b) {
  return a.family == b.family || (!a.givesWay() && !b.givesWay() && a.travel == b.travel);
}

void smooth(const Convex& piece, const Barrier& barrier, Encounter& encounter) {
  auto& [pair, body, part, move, range, found] = encounter;
  if (!found || !moveAsOne(*barrier.body, *body) || isSameNormal(found->way.normal, barrier.normal)) return;
  const double slack = std::min(unevenness, piece.innerRadius() / 4);
  const double top = barrier.level + slack;

  if (part.reach(barrier.normal) <= top) {
    // It can only bear the piece as the barrier does. For a sphere, one point is enough.
    found = Approach{{}, separateAlong(piece, part, barrier.normal), range - std::min(dot(move, barrier.normal), 0.0)};
    if (piece.isSphere()) found.reset();
    return;
  }

  // The foot of a ramp: it rises above the barrier, but not where it was met. The piece meets it as it slides on.
  const auto isMetAtFoot = [&] {
    const Vector highest = encounter.part.farthest(encounter.approach->way.normal + barrier.normal * 0.05);
    return dot(highest, barrier.normal) + encounter.part.radius <= top;
  };
  if (!isMetAtFoot()) return;
  const double room = -piece.reach(-barrier.normal) - top - slack;
  Convex lifted = piece;
  lifted.centre = piece.centre - barrier.normal * std::min(room, 0.0);
  const double sinking = std::min(dot(move, barrier.normal) + std::max(room, 0.0), 0.0);
  found = approach(lifted, move - barrier.normal * sinking, part, range);
  if (found && isMetAtFoot()) found.reset();
  if (found) found->lead = found->lead + (lifted.centre - piece.centre);
}

}  // namespace

void smoothSeams(const Convex& piece, std::span<const Barrier> held, std::span<Encounter> encounters) {
  if (held.size() + encounters.size() < 2) return;
  List<Barrier, mostBarriers> used;
  const auto use = [&](const Barrier& barrier) {
    const auto isSame = [&](const Barrier& other) {
      return isSameNormal(other.normal, barrier.normal) && std::abs(other.level - barrier.level) < unevenness &&
             moveAsOne(*other.body, *barrier.body);
    };
    if (used.full() || std::ranges::any_of(used, isSame)) return;
    used.push_back(barrier);
    for (Encounter& encounter : encounters) smooth(piece, barrier, encounter);
  };

  std::ranges::for_each(held, use);
  // What is met first is real, and may hide what is met later.
  const auto rankOf = [](const Encounter& each) {
    return std::pair(dot(each.approach->lead, each.approach->lead), each.approach->way.distance);
  };
  std::pair last(-1.0, 0.0);
  for (std::size_t tries = 0; tries < 2 * mostBarriers; ++tries) {
    const Encounter* next = nullptr;
    for (const Encounter& each : encounters) {
      if (each.approach && last < rankOf(each) && (next == nullptr || rankOf(each) < rankOf(*next))) next = &each;
    }
    if (next == nullptr) return;
    last = rankOf(*next);
    use({next->body, next->approach->way.normal, next->part.reach(next->approach->way.normal)});
  }
}

}  // namespace troupe::detail
