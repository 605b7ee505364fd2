// How agents get past each other, and other characters.
#include <troupe/core/math.hpp>
#include <troupe/core/random.hpp>

#include "core/hash.hpp"
#include "features/navigation/agents.hpp"
#include "space/solids.hpp"

namespace troupe::detail {
namespace {

constexpr double standingSpeed = 0.3;  // Metres a second.

Solid capsuleOf(Location character) { return primitiveOf(character, 0); }

/// Of two who go the same way, the one ahead. Of two who meet, the one that heads more nearly for a fixed bearing, so
/// that one whole crowd makes way for the other.
bool goesFirst(Vector offset, Vector heading, Vector ownHeading) {
  if (dot(heading, ownHeading) > -0.5) return dot(offset, heading + ownHeading) > 0;
  return dot(heading - ownHeading, Vector{0.39, 0, 0.92}) > 0;
}

}  // namespace

float radiusOf(Location actor) {
  return actor.table->motion.mover == Mover::character ? capsuleOf(actor).shape.radius : 0;
}

void Agents::findNeighbours(Location character) {
  const Solid own = capsuleOf(character);
  const Filter filter = character.table->components()[0].shape->filter(*character.table, character.row);
  const Vec3 around{heededGap, 0, heededGap};
  const Bounds body = boundsOf(own.shape, own.pose);
  near_.clear();
  scene_->searchCharacters({body.min - around, body.max + around}, filter, [&](const SceneIndex::Entry& entry) {
    if (entry.key.actor != character.id() && meet(filter, entry.filter)) near_.push_back({entry.table, entry.row});
    return true;
  });
  std::ranges::sort(near_, {}, &Location::id);
}

Vector Agents::roundNeighbours(Location character, Vector way, double distance, ActorId target,
                               const Footing& footing) {
  const AgentColumns* own = find(character);
  const bool isAgent = own != nullptr && character.get(own->heading) != Vec3{};
  const float radius = radiusOf(character);
  passers_.clear();
  for (const Location other : near_) {
    const Vector offset = level(wide(other.get(ActorColumns::position)) - wide(character.get(ActorColumns::position)));
    Passer passer{offset, double{radius} + radiusOf(other), {}, false};
    if (other.id() == target || dot(offset, way) > distance + passer.radii) continue;
    const AgentColumns* columns = find(other);
    if (isAgent && columns != nullptr && other.get(columns->heading) != Vec3{}) {
      passer.heading = wide(other.get(columns->heading));
      passer.goesFirst = goesFirst(offset, passer.heading, wide(character.get(own->heading)));
    } else if (const Vector velocity = level(wide(other.get(ActorColumns::velocity)));
               length(velocity) > standingSpeed) {
      passer.heading = normalized(velocity);
      passer.goesFirst = isAgent || goesFirst(offset, passer.heading, way);
    } else {
      passer.goesFirst = !isAgent && other.id() < character.id();  // The two may be stuck side by side.
    }
    passers_.push_back(passer);
  }
  const Vector bent = avoiding(way, passers_);
  return footing && (length(bent - way) > 0.01 || (isAgent && character.get(own->stalled) < 0))
             ? keptOnGround(bent, *footing->open, footing->spot)
             : bent;
}

/// No rule of the road resolves every jam. An agent that has got nowhere for a while goes elsewhere at random, briefly.
Vec3 Agents::wayOutOfJams(Location actor, const AgentColumns& columns) const {
  const Vec3 heading = actor.get(columns.heading);
  const auto patience = static_cast<std::int32_t>(4 * stepsBetweenChecks_);
  std::int32_t stalled = std::clamp(actor.get(columns.stalled), -patience, patience);
  const bool getsOn = near_.empty() || dot(wide(actor.get(ActorColumns::velocity)), wide(heading)) > standingSpeed;
  stalled = stalled >= 0 && getsOn ? std::max(stalled - 2, 0) : stalled + 1;
  if (stalled > patience) {
    Rng rng(hashOf(std::array{actor.id().value, static_cast<std::uint64_t>(timeline_->now().value)}));
    actor.set(columns.detour, Quat::fromYaw(rng.uniform(70, 290)) * heading);
    stalled = -rng.integer(patience / 4 + 1, patience);
  }
  actor.change(columns.stalled, stalled);
  return stalled < 0 ? normalized(actor.get(columns.detour)) : heading;
}

void Agents::steer(const Traveller& traveller) {
  const auto& [actor, columns, target, toGo, footing] = traveller;
  findNeighbours(actor);
  // A crowd cannot all stand at one goal. It has come as near as it can when it meets one who is there.
  const auto isThere = [&, self = actor, own = columns](Location other) {
    const AgentColumns* its = find(other);
    if (its == nullptr || other.get(its->status) != NavInfo::Status::arrived) return false;
    const double apart = levelDistance(wide(other.get(ActorColumns::position)), wide(self.get(ActorColumns::position)));
    return distance(other.get(its->goal), self.get(own->goal)) < 0.1F &&
           apart < radiusOf(self) + radiusOf(other) + 0.1 &&
           std::abs(self.get(own->distance) - other.get(its->distance)) <= apart + 1;
  };
  if (std::ranges::any_of(near_, isThere)) return stop(actor, *columns, NavInfo::Status::arrived);

  const Vec3 heading = actor.get(columns->heading);
  Actor handle = actor.actor();
  const double pace = std::min(0.25 + toGo, 1.0);  // So that it does not overrun its stop.
  const Vector way = wide(wayOutOfJams(actor, *columns));
  const Vector bent = roundNeighbours(actor, way, actor.get(columns->distance), target, footing);
  handle.steer(narrow(bent * pace), actor.get(columns->sprint));
  if (actor.get(columns->turn) && heading != Vec3{})
    handle.setRotation(Quat::fromYaw(math::degrees(math::atan2(heading.x, heading.z))));
}

}  // namespace troupe::detail
