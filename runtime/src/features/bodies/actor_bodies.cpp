#include "features/bodies/actor_bodies.hpp"

#include <fmt/format.h>

#include <troupe/core/error.hpp>

#include "actors/modifiers.hpp"
#include "physics/inertia.hpp"
#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

/// The motion that leads from one pose to another in one step.
Motion motionBetween(const Pose& from, const Pose& to, float dt) {
  Motion motion{.pose = from, .velocity = (to.position - from.position) / dt};
  if (from.rotation == to.rotation) return motion;
  const Quat turn = to.rotation * inverse(from.rotation);
  const Vec3 axis = Vec3{turn.x, turn.y, turn.z} * (turn.w < 0 ? -1.0F : 1.0F);  // The shorter way round.
  motion.angularVelocity = normalized(axis) * (2 * math::atan2(length(axis), std::abs(turn.w)) / dt);
  return motion;
}

/// The motion of a shape that is, or is carried by, a dynamic root.
Motion dynamicMotion(Location actor, const BodyColumns::Dynamic& columns, std::size_t component, const Pose& pose) {
  Motion motion{pose, actor.get(ActorColumns::velocity), actor.get(columns.angularVelocity)};
  if (component == 0) {
    motion.restSteps = actor.get(columns.restSteps);
  } else {
    motion.velocity += cross(motion.angularVelocity, pose.position - actor.get(ActorColumns::position));
  }
  return motion;
}

Motion kinematicMotion(Location actor, const BodyColumns& columns, std::size_t component, const Pose& pose, float dt) {
  if (actor.get(columns.digest) == 0) return {.pose = pose};  // It had no body in the last step.
  const Transform before{actor.get(columns.kinematic->position), actor.get(columns.kinematic->rotation),
                         actor.get(ActorColumns::scale)};
  return motionBetween(poseOf(actor.table->components().transform(component, before, *actor.table, actor.row)), pose,
                       dt);
}

void modify(Material& material, const MotionModifiers& modifiers) {
  material.gravityScale *= gravityFactor(modifiers);
  material.linearDamping += modifiers.drag;
  material.angularDamping += modifiers.drag;
  material.maxFallSpeed = modifiers.maxFallSpeed;
  material.speedScale = modifiers.speedScale;
}

}  // namespace

Body bodyOf(Location actor, const BodyColumns& columns, std::size_t component, const Solid& solid, float dt) {
  const ActorTable& table = *actor.table;
  const ShapeSettings& settings = *table.components()[component].shape;
  Body body{
      .key = {actor.id(), table.components()[component].name.id()},
      .kind = settings.body.constant,
      .shape = solid.shape,
      .filter = settings.filter(table, actor.row),
      .material = settings.material(table, actor.row),
      .motion = {.pose = solid.pose},
      .reportHits = settings.reportHits.of(table, actor.row) ? 1U : 0U,
  };
  if (columns.dynamic) {
    body.kind = component == 0 ? BodyKind::dynamic : BodyKind::kinematic;
    body.motion = dynamicMotion(actor, *columns.dynamic, component, body.motion.pose);
    if (component == 0) modify(body.material, modifiersOf(actor));
  } else if (body.kind == BodyKind::kinematic) {
    body.motion = kinematicMotion(actor, columns, component, body.motion.pose, dt);
  }
  return body;
}

void storeMotion(Location actor, const BodyColumns::Dynamic& columns, const Motion& motion) {
  actor.set(ActorColumns::position, motion.pose.position);
  actor.set(ActorColumns::rotation, motion.pose.rotation);
  actor.set(ActorColumns::velocity, motion.velocity);
  actor.set(columns.angularVelocity, motion.angularVelocity);
  actor.set(columns.restSteps, motion.restSteps);
}

void settleKinematic(Location actor, const BodyColumns::Kinematic& columns) {
  actor.change(columns.position, actor.get(ActorColumns::position));
  actor.change(columns.rotation, actor.get(ActorColumns::rotation));
}

Column<Vec3> angularVelocityOf(Location actor) {
  const auto& column = actor.table->motion.angularVelocity;
  if (!column) throw Error(fmt::format("{} is no dynamic body; give its root `body: dynamic`", actor.table->name()));
  return *column;
}

void applyImpulse(Location actor, Vec3 impulse, std::optional<Vec3> at) {
  const Column<Vec3> spin = angularVelocityOf(actor);
  const ShapeSettings& root = *actor.table->components()[0].shape;
  const Transform where = actor.transform();
  const Body body = withinLimits({.kind = BodyKind::dynamic,
                                  .shape = root.shape(*actor.table, actor.row, where.scale),
                                  .material = root.material(*actor.table, actor.row)});
  const Vec3 push = impulse / body.material.mass;
  const Vec3 torque = inverse(where.rotation) * cross(at.value_or(where.position) - where.position, push);
  const Vec3 inertia = inertiaOf(body.shape);
  const Vec3 turn = where.rotation * Vec3{torque.x / inertia.x, torque.y / inertia.y, torque.z / inertia.z};
  actor.actor().setVelocity(actor.get(ActorColumns::velocity) + push);
  actor.actor().setAngularVelocity(actor.get(spin) + turn);
}

}  // namespace troupe::detail
