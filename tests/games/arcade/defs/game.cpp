#include "game.gen.hpp"

void game::onJoin(Context& ctx, Seat /*seat*/) { ctx.set(globals::joins, ctx.get(globals::joins) + 1); }
void game::onLeave(Context& ctx, Seat /*seat*/) { ctx.set(globals::leaves, ctx.get(globals::leaves) + 1); }

void game::onLoadLevel(Context& ctx, Name /*level*/) {
  for (const Seat seat : ctx.seats()) ctx.send(seat, Echo{-1});
}

void game::onMessage(Context& ctx, Seat seat, Message& message) {
  if (message.as<Crash>()) throw std::runtime_error("crashed");
  if (message.as<Travel>()) return ctx.loadLevel("annex");
  const std::optional<Note> note = message.as<Note>();
  if (!note) return;
  const int count = ctx.get(seat, seatState::notes) + 1;
  ctx.set(seat, seatState::notes, count);
  if (note->number != count) ctx.set(seat, seatState::notesInOrder, false);
  ctx.set(seat, seatState::topic, note->topic);
  ctx.set(seat, seatState::marks, static_cast<int>(note->marks.size()));
  ctx.send(seat, Echo{note->number});
}
