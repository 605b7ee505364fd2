#include <cstdlib>
#include <stdexcept>

#include "game.gen.hpp"
#include "mine.gen.hpp"

void Mine::goOff(Context& ctx) {
  if (act() == Act::ring) emit(Events::rang);
  if (act() == Act::fail) throw std::runtime_error("it went off with " + std::to_string(health()) + " health");
  if (act() == Act::crash) std::abort();
  if (act() == Act::travel) ctx.travel("cellar.yaml");
}

void Mine::tick(Context& ctx) {
  const int luck = ctx.get(game::globals::luck);
  if (ctx.now().value == fuse() && unlucky().value_or(luck) == luck) goOff(ctx);
}

void Mine::onSignal(Context& /*ctx*/, Name signal) {
  if (signal == (readiness() == 0 ? Signals::prime : Signals::arm)) setReadiness(std::min(readiness() + 1, 2));
}

void Mine::onDamage(Context& ctx, const DamageInfo& /*damage*/) {
  if (readiness() == 2) goOff(ctx);
}
