// The members of Actor that have to do with mass and force.
#include <troupe/world/actor.hpp>

#include "world/simulation.hpp"

namespace troupe {
namespace {

using detail::Location;

/// A dynamic body that a hook pushes, by itself or by one of its parts.
struct Pushed {
  explicit Pushed(const Actor& actor) : body(Location::toChange(actor)), wholes(&body.table->simulation().wholeBodies) {
    if (const Location whole = wholes->wholeOf(body)) body = whole;
    columns = &body.table->simulation().bodies.dynamicColumnsOf(body);
  }

  /// The moment of a push about its centre of mass.
  Vec3 momentOf(Vec3 push, Vec3 at) const { return cross(at - wholes->centreOfMass(body), push); }

  Location body;
  detail::WholeBodies* wholes;
  const detail::BodyColumns::Dynamic* columns;
};

}  // namespace

Vec3 Actor::angularVelocity() const {
  const auto& rigid = Location::of(*this).table->motion.rigid;
  return rigid ? get(rigid->angularVelocity) : Vec3{};
}

void Actor::setAngularVelocity(Vec3 value) {
  const Location actor = Location::of(*this);
  set(actor.table->simulation().bodies.dynamicColumnsOf(actor).angularVelocity, value);
}

Vec3 Actor::velocityAt(Vec3 point) const {
  const Location actor = Location::of(*this);
  detail::WholeBodies& wholes = actor.table->simulation().wholeBodies;
  const Location body = wholes.wholeOf(actor);
  return body ? wholes.velocityAt(body, point) : velocity();
}

float Actor::mass() const {
  const Location actor = Location::of(*this);
  if (const Location body = actor.table->simulation().wholeBodies.wholeOf(actor)) return materialOf(body).mass;
  return actor.table->motion.rigid || actor.table->motion.walker ? materialOf(actor).mass : 0;
}

Vec3 Actor::centreOfMass() const {
  const Location actor = Location::of(*this);
  detail::WholeBodies& wholes = actor.table->simulation().wholeBodies;
  const Location body = actor.table->motion.rigid && !wholes.wholeOf(actor) ? actor : wholes.wholeOf(actor);
  return body ? wholes.centreOfMass(body) : centre();
}

void Actor::applyImpulse(Vec3 impulse, std::optional<Vec3> at) {
  const Pushed pushed(*this);
  if (!isDynamic(pushed.body)) return;
  const detail::Material material = materialOf(pushed.body);
  Actor body = pushed.body.actor();
  body.setVelocity(body.velocity() + impulse / material.mass * freeOf(material.lockPosition));
  if (at) applyAngularImpulse(pushed.momentOf(impulse, *at));
}

void Actor::applyAngularImpulse(Vec3 impulse) {
  const Pushed pushed(*this);
  Actor body = pushed.body.actor();
  if (isDynamic(pushed.body))
    body.setAngularVelocity(body.angularVelocity() + pushed.wholes->turnBy(pushed.body, impulse));
}

void Actor::applyForce(Vec3 force, std::optional<Vec3> at) {
  const Pushed pushed(*this);
  if (!isDynamic(pushed.body)) return;
  pushed.body.actor().set(pushed.columns->force, pushed.body.get(pushed.columns->force) + force);
  if (at) applyTorque(pushed.momentOf(force, *at));
}

void Actor::applyTorque(Vec3 torque) {
  const Pushed pushed(*this);
  if (isDynamic(pushed.body))
    pushed.body.actor().set(pushed.columns->torque, pushed.body.get(pushed.columns->torque) + torque);
}

std::optional<JointInfo> Actor::joint(Name componentName) const {
  const Location actor = Location::of(*this);
  return actor.table->simulation().joints.infoOf(actor, componentName);
}

std::optional<WheelInfo> Actor::wheel(Name componentName) const {
  const Location actor = Location::of(*this);
  return actor.table->simulation().wheels.infoOf(actor, componentName);
}

bool Actor::isKinematic() const {
  const auto& rigid = Location::of(*this).table->motion.rigid;
  return rigid && get(rigid->kinematic);
}

void Actor::setKinematic(bool kinematic) {
  const Location actor = Location::toChange(*this);
  actor.table->simulation().bodies.setKinematic(actor, kinematic);
}

}  // namespace troupe
