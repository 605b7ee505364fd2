#include "features/bodies/actor_bodies.hpp"

#include <troupe/core/math.hpp>

#include "actors/modifiers.hpp"
#include "core/bits.hpp"
#include "physics/basis.hpp"
#include "space/solids.hpp"
#include "space/whole_bodies.hpp"

namespace troupe::detail {
namespace {

/// The motion that leads from one pose to another in one step.
Motion motionBetween(const Pose& from, const Pose& to, float dt) {
  Motion motion{.pose = from, .velocity = (to.position - from.position) / dt};
  if (from.rotation != to.rotation) motion.angularVelocity = turnOf(to.rotation * inverse(from.rotation)) / dt;
  return motion;
}

Body characterBodyOf(Location actor, const SelfMotion::Walker& columns, const Pose& pose) {
  const Vec3 own = actor.get(ActorColumns::velocity);
  const Vec3 velocity = own + actor.get(columns.carried);
  const float weight = actor.get(columns.weight);
  // A dynamic body has yet to carry it through this step, and any other ground has done so.
  return {.kind = BodyKind::character,
          .material = {.mass = weight != 0 ? actor.get(columns.mass) : materialOf(actor).mass,
                       .gravityScale = weight,
                       .lockRotation = AxisSet::xyz},
          .walked = weight != 0 ? own : velocity,
          .motion = {.pose = pose, .velocity = velocity}};
}

}  // namespace

Body dynamicBodyOf(Location actor, const BodyColumns::Dynamic& columns) {
  Material material = materialOf(actor);
  const MotionModifiers modifiers = modifiersOf(actor);
  material.gravityScale *= gravityFactor(modifiers);
  material.linearDamping += modifiers.drag;
  material.angularDamping += modifiers.drag;
  material.maxFallSpeed = modifiers.maxFallSpeed;
  material.speedScale = modifiers.speedScale;

  return {.family = actor.id(),
          .kind = BodyKind::dynamic,
          .material = material,
          .motion = {{actor.get(ActorColumns::position), actor.get(ActorColumns::rotation)},
                     actor.get(ActorColumns::velocity),
                     actor.get(columns.angularVelocity),
                     actor.get(columns.restSteps),
                     {actor.get(columns.lullVelocity), actor.get(columns.lullMove), actor.get(columns.lullTurn)}},
          .load = {actor.get(columns.force), actor.get(columns.torque)}};
}

Body shapeBodyOf(Location actor, std::size_t component, const Solid& solid, const Colliders& colliders, float dt) {
  const SelfMotion& motion = actor.table->motion;
  if (motion.walker && component == 0) return characterBodyOf(actor, *motion.walker, solid.pose);
  if (!motion.rigid && actor.table->components()[component].shape->body.constant == BodyKind::fixed)
    return {.motion = {solid.pose}};

  const SelfMotion::LastPose& last = *motion.lastPose;
  if (actor.get(last.digest) == 0) return {.kind = BodyKind::kinematic, .motion = {solid.pose}};
  const Transform before{actor.get(last.position), actor.get(last.rotation), actor.get(ActorColumns::scale)};
  return {.kind = BodyKind::kinematic,
          .motion = motionBetween(solidOf(actor, component, colliders, before).pose, solid.pose, dt)};
}

TROUPE_FLATTEN void storeMotion(Location actor, const BodyColumns::Dynamic& columns, const Motion& motion) {
  actor.set(ActorColumns::position, motion.pose.position);
  actor.set(ActorColumns::rotation, motion.pose.rotation);
  actor.set(ActorColumns::velocity, motion.velocity);
  actor.set(columns.angularVelocity, motion.angularVelocity);
  actor.change(columns.restSteps, motion.restSteps);
  actor.set(columns.lullVelocity, motion.lull.velocity);
  actor.set(columns.lullMove, motion.lull.move);
  actor.set(columns.lullTurn, motion.lull.turn);
  if (!sameBits(Load{actor.get(columns.force), actor.get(columns.torque)}, Load{})) {
    actor.set(columns.force, {});
    actor.set(columns.torque, {});
  }
}

void settleKinematic(Location actor) {
  const auto& last = actor.table->motion.lastPose;
  if (!last || isDynamic(actor)) return;
  actor.change(last->position, actor.get(ActorColumns::position));
  actor.change(last->rotation, actor.get(ActorColumns::rotation));
}

}  // namespace troupe::detail
