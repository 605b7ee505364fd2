#include "game.gen.hpp"

void game::onJoin(Context& ctx, Seat seat) {
  ctx.part(parts::story).start(Story::harvest);
  ctx.part(parts::story).progress(Story::Harvest::reap, 2);
  ctx.part(parts::moves).use(seat, Moves::dig);
  ctx.part(parts::moves).use(seat, Moves::sow);
  ctx.inventory().add(seat, Inventory::corn, 5);
  ctx.set(seat, seatState::fame, 7);
}
