#include "animal.gen.hpp"

void Animal::tickLocal(Local self, const LocalContext& ctx) { self.position += self.velocity * self.speed * ctx.dt(); }

void Animal::onTimer(Context& /*ctx*/, Name timer) {
  if (timer == Timers::nap) setSpeed(0);
}
