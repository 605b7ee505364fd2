#include "alarm.gen.hpp"
#include "game.gen.hpp"
#include "guard.gen.hpp"

void Alarm::onSignal(Context& ctx, Name) {
  if (ringing()) return;
  setRinging(true);
  ctx.set(game::globals::alarm, true);
  ctx.set(game::globals::stepsLeft, std::min(ctx.get(game::globals::stepsLeft), 90 * ctx.stepRate()));
  Guard::noise(ctx, position(), 100);
  emit(Events::tripped);
}
