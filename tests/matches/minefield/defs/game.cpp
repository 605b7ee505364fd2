#include <cstdlib>

#include "game.gen.hpp"
#include "rules.gen.hpp"

void game::init(Context& ctx) { ctx.set(globals::luck, ctx.rng().integer(0, 9)); }

void game::onMessage(Context& /*ctx*/, Seat /*seat*/, troupe::Message& message) {
  if (message.as<Poke>()->times == 13) std::abort();
}

void game::keepScore(Context& ctx) {
  for (const Seat seat : ctx.seats()) {
    if (!ctx.input(seat, input::jump).pressed) continue;
    ctx.set(seat, seatState::jumps, ctx.get(seat, seatState::jumps) + 1);
    ctx.set(globals::score, ctx.get(globals::score) + ctx.row(Rules::jump).worth);
  }
  if (ctx.get(globals::score) >= 10) ctx.set(globals::stage, Stage::won);
}
