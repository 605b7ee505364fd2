#include "game.gen.hpp"
#include "guide.gen.hpp"

void Guide::onInteract(Context& ctx, Actor pawn) {
  ctx.part(game::parts::story).start(game::Story::escape);
  ctx.hud(*ctx.seatOf(pawn)).showMessage("The door is locked. One of the chests holds its key.", 4);
}
