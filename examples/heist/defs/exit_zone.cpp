#include "crate.gen.hpp"
#include "exit_zone.gen.hpp"
#include "game.gen.hpp"

void ExitZone::onBeginOverlap(Context& ctx, Actor other) {
  setTicking(true);
  if (!other.is<Crate>()) return;
  ctx.set(game::globals::score, ctx.get(game::globals::score) + other.as<Crate>().worth());
  emit(Events::banked, other);
  other.destroy();
}

void ExitZone::tick(Context& ctx) {
  bool anyInside = false;
  for (const Seat seat : ctx.seats()) {
    const Actor pawn = ctx.pawn(seat);
    if (!pawn || pawn.isDead()) continue;
    if (!overlapsSince(pawn)) return;
    anyInside = true;
  }
  setTicking(false);
  if (!anyInside || ctx.get(game::globals::stage) != game::Stage::playing) return;
  emit(Events::escaped);
  next().empty() ? ctx.set(game::globals::stage, game::Stage::won) : ctx.travel(next());
}
