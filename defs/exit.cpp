#include "exit.gen.hpp"
#include "game.gen.hpp"

void Exit::onBeginOverlap(Context& ctx, Actor other) {
  if (ctx.seatOf(other)) ctx.part(game::parts::story).progress(game::Story::Escape::leave);
}
