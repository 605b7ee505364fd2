#include "space/surface_motion.hpp"

#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

const ShapeSettings& shapeSettingsOf(const SceneIndex::Entry& entry) {
  const Components& components = entry.table->components();
  return *components[*components.find(entry.key.shape)].shape;
}

}  // namespace

Vec3 surfaceVelocity(const SceneIndex::Entry& entry, Vec3 point, WholeBodies& wholes, float dt) {
  if (!entry.blocks) return {};
  const Location actor{entry.table, entry.row};
  if (entry.dynamic) return limited(wholes.velocityAt(wholes.wholeOf(actor), point), maxSpeed);
  const SelfMotion& motion = actor.table->motion;
  if (motion.mover != Mover::none && !motion.rigid) return limited(actor.get(ActorColumns::velocity), maxSpeed);

  const auto& last = motion.lastPose;
  if (!last || actor.get(last->digest) == 0 ||
      (!motion.rigid && shapeSettingsOf(entry).body.constant != BodyKind::kinematic))
    return {};
  const Vec3 arm = point - actor.get(ActorColumns::position);
  Vec3 moved = actor.get(ActorColumns::position) - actor.get(last->position);
  const Quat rotation = actor.get(ActorColumns::rotation);
  if (const Quat before = actor.get(last->rotation); before != rotation)
    moved += arm - before * (inverse(rotation) * arm);
  return limited(moved / dt, maxSpeed);
}

float surfaceFriction(const SceneIndex::Entry& entry) {
  return limited(shapeSettingsOf(entry).friction.of(*entry.table, entry.row), 0, 100);
}

}  // namespace troupe::detail
