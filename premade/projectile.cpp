#include <troupe/premade/projectile.gen.hpp>

void troupe::premade::Projectile::onHit(Context& ctx, const HitInfo& hit) {
  const bool isSpent = hit.other.maxHealth() > 0 || velocity() == Vec3{};
  ctx.applyDamage(hit.other, damage(), {.instigator = instigator(), .causer = id(), .type = type()});
  if (isSpent) destroy();
}
