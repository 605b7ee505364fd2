#include <troupe/premade/player.gen.hpp>

namespace troupe::premade {

void Player::tick(Context& ctx) {
  const auto seat = ctx.seatOf(*this);
  if (!seat || isDead() || !enabled()) return steer({});

  const Vec2 move = ctx.input(*seat, input::move);
  steer({move.x, 0, move.y}, ctx.input(*seat, input::sprint).down);
  if (move != Vec2{}) setRotation(Quat::fromYaw(math::degrees(math::atan2(move.x, move.y))));
  if (ctx.input(*seat, input::jump).pressed) jump();
}

void Player::onDeath(Context& /*ctx*/, const DamageInfo& /*damage*/) { startTimer(Timers::respawn, respawnSeconds()); }

void Player::onTimer(Context& ctx, Name timer) {
  // Something else may have brought it back meanwhile.
  if (timer != Timers::respawn || !isDead()) return;
  const auto seat = ctx.seatOf(*this);
  ctx.respawn(*this, seat ? ctx.pawnPlace(*seat) : transform());
}

}  // namespace troupe::premade
