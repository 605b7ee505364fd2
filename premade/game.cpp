#include <troupe/premade/game.gen.hpp>

#include "vehicles/drivers.hpp"

namespace troupe::premade {

// At once, so that a driver that is to respawn has its seat again by then.
void game::onDeath(Context& ctx, Actor actor, const DamageInfo& /*damage*/) {
  const Vehicle vehicle = actor.is<Vehicle>() ? actor.as<Vehicle>() : vehicleDrivenBy(ctx, actor);
  if (vehicle && vehicle.driver()) letOut(ctx, vehicle, true);
}

// The drivers are the pawns that outlast the level, and their vehicles end with it.
void game::onUnloadLevel(Context& ctx) {
  for (const Seat seat : ctx.seats()) {
    ctx.set(seat, seatState::checkpoint, std::nullopt);
    if (const Vehicle vehicle = ctx.pawn<Vehicle>(seat); vehicle && vehicle.driver()) letOut(ctx, vehicle, true);
  }
}

// For a game without a bot of its own: it strolls about, and now and then jumps or uses something.
void game::playBot(BotContext& bot) {
  const float changesAStep = bot.dt();
  if (bot.rng().uniform() >= changesAStep) return;
  const Vec3 way = Quat::fromYaw(bot.rng().uniform(0, 360)) * Vec3{0, 0, 1};
  bot.set(input::move, {way.x, way.z});
  if (bot.rng().uniform() < 0.25F) bot.press(input::jump);
  if (bot.rng().uniform() < 0.25F) bot.press(input::interact);
}

}  // namespace troupe::premade
