#include "game.gen.hpp"

void game::onJoin(Context& ctx, Seat seat) {
  ctx.part(parts::tale).start(Tale::autumn);
  ctx.part(parts::tale).progress(Tale::Autumn::cut, 2);
  ctx.part(parts::moves).use(seat, Moves::dig);
  ctx.part(parts::moves).use(seat, Moves::plant);
  ctx.inventory().add(seat, Inventory::maize, 5);
  ctx.set(seat, seatState::renown, 7);
}
