#include "chest.gen.hpp"

void Chest::onInteract(Context& ctx, Actor pawn) {
  const Seat seat = *ctx.seatOf(pawn);
  const bool taken = !item().empty() && ctx.inventory().add(seat, item());
  ctx.hud(seat).showMessage(taken ? std::string("You take the ").append(item().text()) : "It is empty", 2);
}
