#include "game.gen.hpp"
#include "guard.gen.hpp"

using namespace troupe;

void Soldier::construct(Context& ctx) { setMagazine(ctx.row(weapon()).magazine); }

void Soldier::tick(Context&) {
  setClip(isDead()                     ? "dead"
          : timeLeft(Timers::reload)   ? "reload"
          : timeLeft(Timers::cooldown) ? "shoot"
          : length(velocity()) > 0.3F  ? "run"
                                       : "idle");
}

void Soldier::onTimer(Context& ctx, Name timer) {
  if (timer != Timers::reload) return;
  int wanted = std::max(ctx.row(weapon()).magazine - magazine(), 0);
  if (const auto seat = ctx.seatOf(*this)) {
    wanted = std::min(wanted, ctx.inventory().count(*seat, game::Inventory::bullets));
    ctx.inventory().remove(*seat, game::Inventory::bullets, wanted);
  }
  setMagazine(magazine() + wanted);
  emit(Events::reloaded);
}

Vec3 Soldier::eye() const { return position() + Vec3{0, 1.6F, 0}; }

bool Soldier::sees(const Queries& world, Vec3 point) const {
  return !world.scene().raycast(eye(), point, {.mask = layers::default_});
}

Vec2 Soldier::aimAt(Vec3 point) const {
  const Vec3 to = point - eye();
  return {math::degrees(math::atan2(to.x, to.z)), math::degrees(math::atan2(to.y, length(Vec2{to.x, to.z})))};
}

Vec3 Soldier::direction(Vec2 aim) {
  return Quat::fromYaw(aim.x) * Quat::fromAxisAngle({1, 0, 0}, -aim.y) * Vec3{0, 0, 1};
}

void Soldier::shoot(Context& ctx, Vec2 aim) {
  if (magazine() == 0 || timeLeft(Timers::cooldown) || timeLeft(Timers::reload)) return;
  const Weapons::Row gun = ctx.row(weapon());
  setMagazine(magazine() - 1);
  startTimer(Timers::cooldown, gun.interval);
  Rng& spread = ctx.rng("spread");
  const Vec3 way = direction(aim + Vec2{spread.uniform(-1, 1), spread.uniform(-1, 1)} * gun.spread);
  const Layers friends = is<Guard>() ? game::layers::guard : layers::pawn;
  SceneHit hit = ctx.scene().raycast(eye(), eye() + way * gun.range, {.mask = ~friends});
  emit(Events::fired, hit.actor);
  ctx.cue(game::Tracer{.to = hit ? hit.point : eye() + way * gun.range}, eye());
  Guard::noise(ctx, position(), gun.noise);
  if (!hit) return;
  if (hit.actor.mover() == Mover::body) hit.actor.applyImpulse(way * 4, hit.point);
  const float dealt = ctx.applyDamage(hit.actor, gun.damage, {.instigator = id(), .causer = id(), .type = weapon()});
  if (const auto seat = ctx.seatOf(*this); seat && dealt > 0)
    ctx.send(*seat, game::HitMarker{dealt, hit.actor.isDead()});
}

bool Soldier::startReload(Context& ctx) {
  if (timeLeft(Timers::reload) || magazine() >= ctx.row(weapon()).magazine) return false;
  startTimer(Timers::reload, ctx.row(weapon()).reloadSeconds);
  return true;
}
