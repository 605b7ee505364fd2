#include <troupe/premade/game.gen.hpp>
#include <troupe/premade/player_start.gen.hpp>

namespace troupe::premade {
namespace {

constexpr float elbowRoom = 1;  // Metres.

/// Seats share the starts that suit best: those without a seat before the others, and then those with the game's tag.
std::pair<bool, bool> suitabilityOf(const Context& ctx, const PlayerStart& start) {
  const Name wanted = ctx.game().playerOption("startTag");
  return {!start.seat(), wanted.empty() || start.tag() == wanted};
}

bool isTaken(const Context& ctx, const PlayerStart& start, Seat newcomer) {
  return std::ranges::any_of(ctx.seats(), [&](Seat seat) {
    const Actor pawn = ctx.pawn(seat);
    return seat != newcomer && pawn && distance(pawn.position(), start.position()) <= elbowRoom;
  });
}

/// The first free one, going round from the seat's number; if none is free, the one of that number.
PlayerStart sharedStart(const Context& ctx, Seat seat) {
  std::pair<bool, bool> most;
  for (const PlayerStart start : ctx.ofClass<PlayerStart>()) most = std::max(most, suitabilityOf(ctx, start));
  const auto isShared = [&](const PlayerStart& start) { return suitabilityOf(ctx, start) == most; };
  int count = 0;
  for (const PlayerStart start : ctx.ofClass<PlayerStart>()) count += isShared(start) ? 1 : 0;

  PlayerStart best;
  std::pair<bool, int> bestRank;
  int index = 0;
  for (const PlayerStart start : ctx.ofClass<PlayerStart>()) {
    if (!isShared(start)) continue;
    const std::pair rank(isTaken(ctx, start, seat), (index++ + count - seat.index % count) % count);
    if (!best || rank < bestRank) {
      best = start;
      bestRank = rank;
    }
  }
  return best;
}

PlayerStart startFor(const Context& ctx, Seat seat) {
  for (const PlayerStart start : ctx.ofClass<PlayerStart>()) {
    if (start.seat() == seat.index) return start;
  }
  return sharedStart(ctx, seat);
}

}  // namespace

Transform game::placePawn(Context& ctx, Seat seat) {
  if (const auto checkpoint = ctx.hasJoined(seat) ? ctx.get(seat, seatState::checkpoint) : std::nullopt) {
    return {checkpoint->position, Quat::fromYaw(checkpoint->yaw)};
  }
  const PlayerStart start = ctx.game().playerOption("spawn") != "origin" ? startFor(ctx, seat) : PlayerStart();
  return start ? Transform{start.position(), Quat::fromYaw(yawOf(start.rotation()))} : Transform{};
}

}  // namespace troupe::premade
