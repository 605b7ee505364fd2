#include "ball.gen.hpp"
#include "game.gen.hpp"

namespace game {

/// Sets every part going, so that each has something to save.
void init(Context& ctx) {
  const ActorId ball = ctx.spawn<Ball>({.position = {0, 2, 3}}).id();
  ctx.part(parts::zones).addSphere({0, 2, 3}, 1);
  ctx.part(parts::zones).watch(ball);
  ctx.part(parts::clock).start(Clock::pulse, 0.05F, true);
  ctx.part(parts::glide).start(Glide::fade, 1, 0, 0.1F);
  ctx.part(parts::spells).use(Seat{0}, Spells::dash);
  ctx.part(parts::story).start(Story::escape);
  ctx.part(parts::raid).start();
  ctx.part(parts::turns).start();
}

void onMessage(Context& ctx, Seat seat, Message& message) {
  if (const std::optional<Say> say = message.as<Say>()) ctx.send(seat, *say);
}

ActorId raidOnSpawn(Context& ctx, int /*wave*/, int /*index*/) { return ctx.spawn<Ball>({.position = {2, 2, 3}}).id(); }

}  // namespace game
