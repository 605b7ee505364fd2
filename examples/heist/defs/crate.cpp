#include "crate.gen.hpp"
#include "guard.gen.hpp"
#include "robber.gen.hpp"

void Crate::onInteract(Context& ctx, Actor pawn) {
  auto robber = pawn.as<Robber>();
  if (parent() == pawn.id()) return drop(ctx, {});
  if (!robber || parent() || ctx.find(robber.carrying())) return;
  setKinematic(true);
  attach(robber, {.offset = Vec3{0, 1.2F, 0.7F}, .scale = scale()});
  setInstigator(robber);
  robber.setCarrying(id());
  emit(Events::grabbed, pawn);
}

void Crate::drop(Context& ctx, Vec3 speed) {
  ctx.find<Robber>(parent()).setCarrying({});
  setKinematic(false);
  setVelocity(speed);
  emit(Events::dropped);
}

void Crate::onHit(Context& ctx, const HitInfo& hit) {
  if (hit.other.is<Guard>() && hit.impulse > 40) ctx.applyDamage(hit.other, 40, {.instigator = instigator()});
}
