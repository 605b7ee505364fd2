#include <troupe/premade/damage_volume.gen.hpp>

namespace troupe::premade {

// A timer rather than `tick`, so that an empty volume costs nothing.
void DamageVolume::onBeginOverlap(Context& ctx, Actor /*other*/) { repeatTimer(Timers::check, ctx.dt()); }

void DamageVolume::onTimer(Context& ctx, Name timer) {
  if (timer != Timers::check) return;
  if (!overlaps().first()) return stopTimer(Timers::check);
  const std::int64_t steps = ctx.steps(interval());
  const float amount = damagePerSecond() * (static_cast<float>(steps) / static_cast<float>(ctx.stepRate()));
  for (const Actor visitor : overlaps()) {
    const bool isDue = (ctx.now() - *overlapsSince(visitor)) % steps == 0;
    if (isDue && enabled()) ctx.applyDamage(visitor, amount, {.causer = id(), .type = type()});
  }
}

}  // namespace troupe::premade
