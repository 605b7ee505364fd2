#include <troupe/premade/game.gen.hpp>
#include <troupe/premade/physics_volume.gen.hpp>

#include "sizes.hpp"

namespace troupe::premade {
namespace {

// What floats rests with its centre this far under the surface, and so stays inside the volume. Buoyancy grows with
// depth like a spring's force, and the drag keeps it from bobbing.
constexpr float draught = 0.25F;
constexpr float greatestBuoyancy = 2;
constexpr float waterDrag = 8;

float surfaceOf(const PhysicsVolume& volume) {
  const Vec3 up = inverse(volume.rotation()) * Vec3{0, 1, 0};
  const Vec3 reach = up * scaledSize(volume.halfExtents(), volume.scale());
  return volume.position().y + std::abs(reach.x) + std::abs(reach.y) + std::abs(reach.z);
}

MotionModifiers effectOn(const Actor& actor, const PhysicsVolume& volume) {
  MotionModifiers effect{.gravityScale = volume.gravityScale(), .maxFallSpeed = volume.terminalVelocity()};
  if (!volume.water() || actor.mover() == Mover::projectile) return effect;
  effect.speedScale = actor.mover() == Mover::character ? 0.5F : 1;
  effect.buoyancy = std::clamp((surfaceOf(volume) - actor.centre().y) / draught, 0.0F, greatestBuoyancy);
  effect.drag = waterDrag;
  return effect;
}

}  // namespace

void game::applyPhysicsVolumes(Context& ctx) {
  if (!ctx.ofClass<PhysicsVolume>().first()) return;
  for (Actor actor : ctx.movers()) {
    PhysicsVolume acting;
    for (const PhysicsVolume volume : ctx.volumesAt<PhysicsVolume>(actor.centre())) {
      if (!acting || volume.priority() > acting.priority()) acting = volume;
    }
    if (acting) actor.modifyMotion(effectOn(actor, acting));
  }
}

}  // namespace troupe::premade
