#include "guard.gen.hpp"
#include "robber.gen.hpp"

using namespace troupe;

void Guard::beginPlay(Context&) { repeatTimer(Timers::think, 0.2F); }

void Guard::become(Context& ctx, Mood next, std::optional<Vec3> place) {
  if (next != mood()) ctx.log(mood(), " -> ", next);
  setMood(next);
  setGoal(place);
  setHurrying(next != Mood::patrol);
}

void Guard::tick(Context& ctx) {
  Super::tick(ctx);
  const Actor prey = ctx.find(target());
  if (isDead() || mood() != Mood::attack || !prey) return;
  setRotation(Quat::fromYaw(aimAt(prey.centre()).x));
  shoot(ctx, aimAt(prey.centre()));
  if (magazine() == 0 && startReload(ctx)) seekCover(ctx);
}

void Guard::onTimer(Context& ctx, Name timer) {
  Super::onTimer(ctx, timer);
  if (timer == Timers::leaveCover) become(ctx, Mood::search, lastSeen());
  if (timer == Timers::think && !isDead() && mood() != Mood::cover) look(ctx);
}

void Guard::look(Context& ctx) {
  const float cone = mood() == Mood::patrol ? math::cos(math::radians(sightDegrees() / 2)) : -1;
  for (const Robber robber : ctx.ofClass<Robber>()) {
    const Vec3 to = robber.position() - position();
    if (robber.isDead() || length(to) > sightRange() || dot(normalized(to), forward()) < cone ||
        !sees(ctx, robber.eye()))
      continue;
    if (mood() != Mood::attack) emit(Events::spotted, robber);
    setTarget(robber);
    setLastSeen(robber.position());
    return become(ctx, Mood::attack, std::nullopt);
  }
  if (mood() == Mood::attack) return become(ctx, Mood::search, lastSeen());
  if (navigation()->status == NavInfo::Status::walking) return;
  setLeg(leg() + 1);
  become(ctx, Mood::patrol, route().empty() ? std::nullopt : std::optional(route()[leg() % route().size()]));
}

void Guard::seekCover(Context& ctx) {
  for (const Actor spot : ctx.withTag("cover")) {
    const Vec3 up{0, 1.2F, 0};
    if (distance(spot.position(), position()) > 10 ||
        !ctx.scene().raycast(lastSeen() + up, spot.position() + up, {.mask = layers::default_}))
      continue;
    startTimer(Timers::leaveCover, 3.5F);
    emit(Events::tookCover, spot);
    return become(ctx, Mood::cover, spot.position());
  }
}

void Guard::noise(Context& ctx, Vec3 at, float range) {
  for (Guard guard : ctx.ofClass<Guard>()) {
    if (guard.mood() > Mood::search || distance(guard.position(), at) >= range) continue;
    if (guard.mood() == Mood::patrol) guard.emit(Events::heard);
    guard.become(ctx, Mood::search, at);
  }
}

void Guard::onDamage(Context& ctx, const DamageInfo& damage) {
  if (const Actor by = ctx.find(damage.instigator)) setLastSeen(by.position());
  if (mood() == Mood::patrol) become(ctx, Mood::search, lastSeen());
  if (health() < maxHealth() / 2 && mood() != Mood::cover) seekCover(ctx);
}

void Guard::onDeath(Context&, const DamageInfo&) { setLifeSpan(1.5F); }
