#include "grenade.gen.hpp"
#include "guard.gen.hpp"

using namespace troupe;

void Grenade::endPlay(Context& ctx, Name reason) {
  if (reason != "lifeSpan") return;
  std::array<SceneHit, 64> buffer;
  const Vec3 at = position() + Vec3{0, 0.2F, 0};
  for (SceneHit& hit : ctx.scene().nearestAll(at, blastRadius(), buffer)) {
    if (ctx.scene().raycast(at, hit.actor.centre(), {.mask = layers::default_, .ignore = {hit.actor}})) continue;
    const float share = std::max(1 - hit.distance / blastRadius(), 0.0F);
    const Vec3 push = normalized(normalized(hit.actor.centre() - at) + Vec3{0, 0.6F, 0}) * share;
    if (hit.actor.mover() == Mover::body) hit.actor.applyImpulse(push * 120, hit.point);
    if (hit.actor.mover() == Mover::character) hit.actor.setVelocity(push * 9);
    ctx.applyDamage(hit.actor, damage() * share, {.instigator = instigator(), .type = "blast"});
  }
  Guard::noise(ctx, position(), 25);
  ctx.cue("explosion", position());
  emit(Events::exploded);
}
