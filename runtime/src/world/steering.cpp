// The members of Actor that only a character has.
#include <troupe/core/error.hpp>
#include <troupe/world/actor.hpp>

#include "core/wide_vector.hpp"
#include "world/actor_table.hpp"

namespace troupe {
namespace {

const detail::CharacterColumns& steeringOf(detail::Location actor) {
  const auto& columns = actor.table->extra().movers.character;
  if (!columns) throw Error(actor.table->name() + " is no character; give its root `type: characterBody`");
  return *columns;
}

}  // namespace

void Actor::steer(Vec3 direction, bool sprint) {
  const detail::Location actor = detail::Location::toChange(*this);
  const detail::CharacterColumns& columns = steeringOf(actor);
  if (detail::faultsIn(direction) != 0) failNotFinite(columns.wish);
  const detail::Vector level{direction.x, 0, direction.z};
  actor.change(columns.wish, narrow(length(level) > 1 ? normalized(level) : level));
  actor.change(columns.sprint, sprint);
}

void Actor::jump() { set(steeringOf(detail::Location::of(*this)).jump, true); }

bool Actor::isGrounded() const {
  const auto& columns = detail::Location::of(*this).table->extra().movers.character;
  return columns && get(columns->ground) && get(columns->position) == position();
}

}  // namespace troupe
