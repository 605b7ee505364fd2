// The members of Actor that are not inlined. Each forwards to the piece of the world that owns the matter.
#include <troupe/world/actor.hpp>

#include "parts/declarations.hpp"
#include "world/simulation.hpp"

namespace troupe {
namespace {

using detail::Location;

detail::Simulation& worldOf(const Actor& actor) { return Location::of(actor).table->simulation(); }
detail::Simulation& worldToChange(const Actor& actor) { return Location::toChange(actor).table->simulation(); }

detail::Lexicon& lexiconOf(const Actor& actor) { return Location::of(actor).table->lexicon(); }

}  // namespace

const ClassInfo& Actor::actorClass() const { return Location::of(*this).table->info(); }

std::string Actor::label() const { return labelOf(Location::of(*this)).text(); }

void Actor::setTransform(const Transform& value) {
  setPosition(value.position);
  setRotation(value.rotation);
  setScale(value.scale);
}

void Actor::teleport(Vec3 to, std::optional<Quat> facing) {
  const auto jump = [](Actor actor, Vec3 position, std::optional<Quat> rotation) {
    actor.set(Columns::position, position);
    if (rotation) actor.set(Columns::rotation, normalized(*rotation));
    worldOf(actor).attachments.anchor(Location::of(actor), rotation.has_value());
    worldOf(actor).features.teleported(Location::of(actor));
    worldOf(actor).inboxes.post([&](detail::FrameInbox& inbox) { inbox.teleports.push_back(actor.id()); });
  };
  const Vec3 from = position();
  const std::optional<Quat> turn = facing ? std::optional(normalized(*facing) * inverse(rotation())) : std::nullopt;
  const std::span<const ActorId> hanging = worldToChange(*this).joints.hangingFrom(Location::of(*this));
  jump(*this, to, facing);
  for (const ActorId each : hanging) {
    const Actor body = worldOf(*this).actors.locate(each).actor();
    jump(body, to + turn.value_or(Quat{}) * (body.position() - from),
         turn ? std::optional(*turn * body.rotation()) : std::nullopt);
  }
}

void Actor::setTicking(bool ticking) { worldToChange(*this).ticks.setTicking(Location::of(*this), ticking); }
bool Actor::isTicking() const { return worldOf(*this).ticks.isTicking(Location::of(*this)); }

void Actor::restartClip(Name componentName) { worldToChange(*this).clips.restart(Location::of(*this), componentName); }

void Actor::moveTo(detail::ActorRows& table, detail::Row row, const Transform& to) {
  table.simulation().attachments.move(Location::of({table, row}), to);
}

bool Actor::attach(const Actor& to, const Placement& placement) {
  if (!alive() || !to.alive()) return false;
  detail::Attachments& attachments = worldToChange(*this).attachments;
  if (!attachments.obstacle(Location::of(*this), Location::of(to)).empty()) return false;
  attachments.attach(Location::of(*this), Location::of(to), placement);
  return true;
}

void Actor::detach() { worldToChange(*this).attachments.detach(id()); }

ActorId Actor::parent() const { return worldOf(*this).attachments.parentOf(id()); }

Component Actor::component(Name componentName) const {
  const auto all = Location::of(*this).table->components().all();
  const auto found = std::ranges::find(all, componentName, &detail::Components::Entry::name);
  return found == all.end() ? Component() : Component(*this, static_cast<std::size_t>(found - all.begin()));
}

bool Actor::hasTag(Name tag) const { return lexiconOf(*this).contains(get(Columns::tags), tag.id()); }

void Actor::addTag(Name tag) { set(Columns::tags, lexiconOf(*this).with(get(Columns::tags), tag)); }

void Actor::removeTag(Name tag) { set(Columns::tags, lexiconOf(*this).without(get(Columns::tags), tag.id())); }

// Adding zero turns -0 into 0, which is what a save reads back for an actor without health.
void Actor::setHealth(float value) {
  set(Columns::health, value);
  set(Columns::health, std::clamp(value, 0.0F, maxHealth()) + 0.0F);
}

void Actor::setMaxHealth(float value) {
  detail::requireAmount(value, "maxHealth");
  set(Columns::maxHealth, value + 0.0F);
  setHealth(health());
}

void Actor::setInvulnerable(float seconds) { worldToChange(*this).parts.damage().setInvulnerable(id(), seconds); }

bool Actor::isInvulnerable() const { return worldOf(*this).parts.damage().isInvulnerable(id()); }

float Actor::lifeSpan() const { return worldOf(*this).lifecycle.lifeSpan(Location::of(*this)); }

void Actor::setLifeSpan(float seconds) { worldToChange(*this).lifecycle.setLifeSpan(Location::of(*this), seconds); }

void Actor::destroy(Name reason) {
  if (alive()) worldToChange(*this).lifecycle.destroy(Location::of(*this), reason);
}

void Actor::startTimer(Name timer, float seconds) {
  worldToChange(*this).timers.startTimer(Location::of(*this), timer, seconds, false);
}

void Actor::repeatTimer(Name timer, float seconds) {
  worldToChange(*this).timers.startTimer(Location::of(*this), timer, seconds, true);
}

void Actor::stopTimer(Name timer) { worldToChange(*this).timers.stopTimer(Location::of(*this), timer); }

std::optional<float> Actor::timeLeft(Name timer) const {
  return worldOf(*this).timers.timeLeft(Location::of(*this), timer);
}

void Actor::emit(Name event, ActorId other) { worldToChange(*this).signals.emit(Location::of(*this), event, other); }

detail::PartSite Actor::partSite(detail::ColumnIndex column) const {
  return worldOf(*this).parts.siteOf(Location::of(*this), column);
}

Overlaps Actor::overlaps() const { return {worldOf(*this), id()}; }

Name Component::name() const { return Location::of(actor_).table->components()[index_].name; }

Name Component::type() const { return Location::of(actor_).table->components()[index_].type; }

Transform Component::transform() const { return Location::of(actor_).transformOf(index_); }

}  // namespace troupe
