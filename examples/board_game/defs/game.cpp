#include "game.gen.hpp"

namespace game {
namespace {

using Mark = BoardItem;
using Board = troupe::List<Mark, 9>;

Mark markOf(Seat seat) { return seat.index == 0 ? Mark::cross : Mark::nought; }

Result winFor(Seat seat) { return seat.index == 0 ? Result::crossesWin : Result::noughtsWin; }

bool hasLine(const Board& board, Mark mark) {
  constexpr std::array<std::array<std::size_t, 3>, 8> lines{
      {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};
  return std::ranges::any_of(lines, [&](const auto& line) {
    return std::ranges::all_of(line, [&](std::size_t cell) { return board[cell] == mark; });
  });
}

void finish(Context& ctx, Result result) {
  ctx.set(globals::result, result);
  ctx.part(parts::turns).stop();
}

}  // namespace

void onJoin(Context& ctx, Seat /*seat*/) {
  if (ctx.seats().size() == 2 && ctx.get(globals::result) == Result::open) ctx.part(parts::turns).start();
}

void onLeave(Context& ctx, Seat seat) {
  if (ctx.part(parts::turns).current()) finish(ctx, winFor(Seat{1 - seat.index}));
}

void onMessage(Context& ctx, Seat seat, Message& message) {
  const auto place = message.as<Place>();
  if (!place) return message.refuse("a player can only place a mark");
  if (!ctx.part(parts::turns).isTurn(seat)) return message.refuse("it is not your turn");
  Board board = ctx.get(globals::board);
  Mark& cell = board[static_cast<std::size_t>(place->cell)];
  if (cell != Mark::free) return message.refuse("that cell is taken");

  cell = markOf(seat);
  ctx.set(globals::board, board);
  if (hasLine(board, cell)) return finish(ctx, winFor(seat));
  if (std::ranges::count(board, Mark::free) == 0) return finish(ctx, Result::draw);
  ctx.part(parts::turns).endTurn();
}

void turnsOnTurn(Context& ctx, Seat seat) { ctx.send(seat, YourTurn{.round = ctx.part(parts::turns).round()}); }

void turnsOnTimeout(Context& ctx, Seat seat) { ctx.send(seat, TooSlow{}); }

}  // namespace game
