#include "game.gen.hpp"
#include "log.hpp"

namespace {

void note(std::string call) { parlourLog.calls.push_back(std::move(call)); }

void note(const char* call, troupe::Seat seat) { note(call + std::to_string(seat.index)); }

}  // namespace

void game::init(Context& ctx) {
  note("init");
  ctx.set(globals::score, 1);
}

void game::onJoin(Context& ctx, Seat seat) { note(ctx.pawn(seat) ? "onJoin with a pawn " : "onJoin ", seat); }

void game::onLeave(Context& ctx, Seat seat) { note(ctx.pawn(seat) ? "onLeave with a pawn " : "onLeave ", seat); }

void game::onMessage(Context& ctx, Seat seat, Message& message) {
  note("onMessage ", seat);
  ctx.set(seat, seatState::gold, ctx.get(seat, seatState::gold) - 1);
  const auto play = message.as<PlayCard>();
  if (!play) return message.refuse("play a card");
  ctx.set(globals::score, play->card);
  ctx.send(seat, Dealt{{play->card, play->card + 1}});
}

void game::onDeath(Context& /*ctx*/, Actor actor, const DamageInfo& /*damage*/) { note("onDeath " + actor.label()); }

void game::onUnloadLevel(Context& ctx) { note(ctx.named("floor") ? "onUnloadLevel with a floor" : "onUnloadLevel"); }

void game::rules(Context& ctx) {
  note("rules");
  if (parlourLog.rules) parlourLog.rules(ctx);
}

void game::early(Context& /*ctx*/) { note("early"); }

void game::nudge(Context& ctx) {
  if (parlourLog.nudge) parlourLog.nudge(ctx);
}

void game::glitter(ClientContext& ctx) {
  note("glitter");
  if (parlourLog.glitter) parlourLog.glitter(ctx);
}

void game::tally(Context& /*ctx*/) { note("tally"); }

void game::tally(ClientContext& /*ctx*/) { note("client tally"); }
