#include "crate.gen.hpp"
#include "splinter.gen.hpp"

void Crate::onHit(Context& ctx, const HitInfo& hit) {
  const float excess = hit.impulse - toughness();
  if (excess > 0) ctx.applyDamage(*this, excess, {.causer = hit.other, .type = "impact"});
}

void Crate::onDeath(Context& ctx, const DamageInfo& /*damage*/) {
  for (int i = 0; i < splinters(); ++i) {
    const Vec3 outward = ctx.rng().inBox({-0.4F, 0, -0.4F}, {0.4F, 0.4F, 0.4F});
    ctx.spawn<Splinter>({.position = position() + outward, .rotation = rotation(), .velocity = outward * 10});
  }
}
