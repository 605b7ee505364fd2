#include "game.gen.hpp"

void game::onLoadLevel(Context& ctx, Name level) {
  auto names = ctx.get(globals::loaded);
  if (!names.full()) names.push_back(level);
  ctx.set(globals::loaded, names);
}

void game::onMessage(Context& ctx, Seat seat, Message& message) {
  ctx.set(globals::taunts, ctx.get(globals::taunts) + 1);
  ctx.send(seat, *message.as<Taunt>());
}

void game::playBot(troupe::BotContext& bot) {
  int& turns = bot.memory<int>();
  if (++turns == 1) bot.send(Taunt{Team::blue});
  if (turns == 2) bot.press(input::jump);
  if (turns == 3) bot.set(input::move, {bot.rng().uniform(), 0});
  bot.set(input::side, Team::blue);
  bot.hold(input::fire);
}
