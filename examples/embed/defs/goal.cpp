#include "ball.gen.hpp"
#include "game.gen.hpp"
#include "goal.gen.hpp"

void Goal::onBeginOverlap(Context& ctx, Actor other) {
  const Seat seat{scorer()};
  if (!other.is<Ball>() || !ctx.hasJoined(seat)) return;
  ctx.set(seat, game::seatState::goals, ctx.get(seat, game::seatState::goals) + 1);
  ctx.hud(seat).showMessage("Goal!", 2);
  other.teleport({0, 3, 0});
  other.setVelocity(ctx.rng().inBox({-2, 0, -2}, {2, 0, 2}));
}
