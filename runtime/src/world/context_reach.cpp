// The members of Queries, Context and Actor that are about who is where, and who uses what.
#include "actors/modifiers.hpp"
#include "features/bodies/actor_bodies.hpp"
#include "platform/float_mode.hpp"
#include "space/solids.hpp"
#include "world/simulation.hpp"

namespace troupe {

using detail::Location;

Actor detail::PointCursor::next() {
  if (faultsIn(search_.point) != 0) throw Error("a query was given a NaN or an infinity");
  const StandardFloatMode floatMode;
  const Location found = search_.volumes ? simulation_->overlaps.nextVolumeAt(search_.point, search_.base, last_)
                                         : simulation_->interactables.nextAt(search_.point, last_);
  if (found) last_ = found.id();
  return found.actor();
}

std::optional<Step> Actor::overlapsSince(ActorId other) const {
  return Location::of(*this).table->simulation().overlaps.since(id(), other);
}

std::optional<InteractableInfo> Actor::interactable() const {
  const Location actor = Location::of(*this);
  return actor.table->simulation().interactables.of(actor);
}

Vec3 Actor::centre() const {
  const Location actor = Location::of(*this);
  return actor.table->motion.mover == Mover::character ? detail::primitiveOf(actor, 0).pose.position : position();
}

Mover Actor::mover() const { return Location::of(*this).table->motion.mover; }

void Actor::modifyMotion(const MotionModifiers& modifiers) {
  const auto& column = Location::of(*this).table->motion.modifiers;
  if (!column) throw Error(fmt::format("{} is no dynamic body, character or projectile", actorClass().name()));
  if (detail::faultsIn(modifiers) != 0) failNotFinite(*column);
  const MotionModifiers before = get(*column);
  set(*column, {.gravityScale = before.gravityScale * modifiers.gravityScale,
                .maxFallSpeed = std::min(before.maxFallSpeed, modifiers.maxFallSpeed),
                .speedScale = before.speedScale * modifiers.speedScale,
                .buoyancy = before.buoyancy + modifiers.buoyancy,
                .drag = before.drag + modifiers.drag});
}

void Context::interact(const Actor& target, const Actor& pawn) {
  if (!target.alive()) return;
  const Location at = Location::of(target);
  simulation().interactables.noteUse(at);
  if (Event* logged = simulation().events.add(detail::event::interact, at))
    logged->other = simulation().actors.labelOf(pawn);
  simulation().hooks.call(at, &detail::Hooks::onInteract, pawn);
  simulation().signals.relay(at, detail::event::interact);
}

std::span<const Actor> Context::fallenBelow(float height) {
  if (detail::faultsIn(height) != 0) failNotFinite("fallenBelow");
  return simulation().falls.below(height);
}

}  // namespace troupe
