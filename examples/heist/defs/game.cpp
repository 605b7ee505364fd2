#include <cstdio>

#include "game.gen.hpp"
#include "guard.gen.hpp"
#include "robber.gen.hpp"

void game::onJoin(Context& ctx, Seat seat) {
  ctx.inventory().add(seat, Inventory::bullets, 120);
  ctx.inventory().add(seat, Inventory::grenade, 3);
}

void game::onDeath(Context& ctx, Actor actor, const DamageInfo& damage) {
  const auto seat = ctx.seatOf(damage.instigator);
  if (!seat || !actor.is<Guard>()) return;
  ctx.set(*seat, seatState::kills, ctx.get(*seat, seatState::kills) + 1);
  ctx.set(globals::score, ctx.get(globals::score) + 100);
}

void game::roundClock(Context& ctx) {
  if (ctx.get(globals::stage) != Stage::playing) return;
  bool anyUp = ctx.seats().empty();
  for (const Robber robber : ctx.ofClass<Robber>()) anyUp |= !robber.isDead();
  ctx.set(globals::stepsLeft, ctx.get(globals::stepsLeft) - 1);
  if (!anyUp || ctx.get(globals::stepsLeft) <= 0) ctx.set(globals::stage, Stage::lost);
}

void game::drawHud(Context& ctx) {
  const int seconds = ctx.get(globals::stepsLeft) / ctx.stepRate();
  for (const Seat seat : ctx.seats()) {
    const auto robber = ctx.pawn<Robber>(seat);
    if (!robber) continue;
    std::array<char, 96> line{};
    std::snprintf(line.data(), line.size(), "$%d %d:%02d ammo %d/%d%s", ctx.get(globals::score), seconds / 60,
                  seconds % 60, robber.magazine(), ctx.inventory().count(seat, Inventory::bullets),
                  ctx.get(globals::alarm) ? " ALARM" : "");
    ctx.hud(seat).setText(line.data());
    ctx.hud(seat).setBar("health", robber.health() / robber.maxHealth());
  }
}
