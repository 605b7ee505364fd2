#include "game.gen.hpp"

void game::showInputs(Context& ctx) {
  for (const Seat seat : ctx.seats()) {
    std::string words = "inputs:";
    const auto add = [&](bool isSo, const char* word) { words += isSo ? std::string(" ") + word : ""; };
    add(ctx.input(seat, input::move).y > 0.5F, "ahead");
    add(ctx.input(seat, input::gaze).x > 0.5F, "left");
    add(ctx.input(seat, input::boost).down, "boost");
    add(ctx.input(seat, input::horn).down, "horn");
    add(ctx.input(seat, input::lights), "lights");
    add(ctx.input(seat, input::gear) == Gear::high, "high");
    add(ctx.input(seat, input::trim) < 0, "lowered");
    ctx.hud(seat).setText(words);
  }
}

void game::onMessage(Context& ctx, Seat /*seat*/, Message& message) {
  const troupe::Name word = message.as<Say>().value_or(Say{}).word;
  if (word.empty()) return message.refuse("speak up");
  ctx.log("heard ", word);
}
