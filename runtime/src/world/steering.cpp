// The members of Actor that only a character has.
#include <troupe/core/error.hpp>
#include <troupe/world/actor.hpp>

#include "core/wide_vector.hpp"
#include "world/simulation.hpp"

namespace troupe {
namespace {

const detail::CharacterColumns& steeringOf(detail::Location actor) {
  const detail::CharacterColumns* columns = actor.table->simulation().characters.find(actor);
  if (columns == nullptr) throw Error(actor.table->name() + " is no character; give its root `type: characterBody`");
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

void Actor::setCharacterEnabled(bool enabled) { set(*steeringOf(detail::Location::of(*this)).enabled.prop, enabled); }

std::optional<NavInfo> Actor::navigation() const {
  const detail::Location actor = detail::Location::of(*this);
  return actor.table->simulation().agents.infoOf(actor);
}

bool Actor::isGrounded() const {
  const detail::Location actor = detail::Location::of(*this);
  const detail::CharacterColumns* columns = actor.table->simulation().characters.find(actor);
  return columns != nullptr && columns->isGrounded(actor);
}

Actor Actor::ground() const {
  if (!isGrounded()) return {};
  const detail::Location actor = detail::Location::of(*this);
  return actor.table->simulation().actors.living(actor.get(steeringOf(actor).ground)).actor();
}

}  // namespace troupe
