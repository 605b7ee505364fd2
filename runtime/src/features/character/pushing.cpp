#include "features/character/pushing.hpp"

#include "physics/limits.hpp"
#include "physics/walking/character_sweeper.hpp"
#include "space/whole_bodies.hpp"

namespace troupe::detail {

Vec3 pushBody(Location body, Vec3 direction, Vec3 velocity, float characterMass) {
  const Vec3 before = limited(body.get(ActorColumns::velocity), maxSpeed);
  const float closing = dot(velocity, direction) - std::max(dot(before, direction), 0.0F);
  if (closing <= 0) return {};

  const Material material = materialOf(body);
  const float share = material.mass / (material.mass + characterMass);
  Vec3 change = direction * closing;
  // Head on it has a grip, or a crate would turn and slip away.
  constexpr float headOn = 0.85F;
  if (dot(normalized(levelOf(velocity)), direction) > headOn) {
    const Vec3 apart = levelOf(velocity - before);
    change += apart - direction * dot(apart, direction);
    const Column<Vec3> spin = body.table->motion.rigid->angularVelocity;
    body.set(spin, body.get(spin) * Vec3{1, share, 1});
  }
  const Vec3 free = change * freeOf(material.lockPosition);
  body.set(ActorColumns::velocity, before + free * (1 - share));
  return free * share + (change - free);
}

}  // namespace troupe::detail
