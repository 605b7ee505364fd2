#pragma once

#include <optional>
#include <troupe/premade/checkpoint_volume.gen.hpp>
#include <troupe/premade/game.gen.hpp>
#include <troupe/premade/race.gen.hpp>

// The checkpoints of a level that has a Race.
namespace troupe::premade {

/// One of those that come after a seat's checkpoint, going round. With none, or only that one's order, it is null.
inline CheckpointVolume nextCheckpoint(const Context& ctx, const std::optional<game::Checkpoint>& last) {
  const auto rankOf = [&](const CheckpointVolume& each) {
    return std::pair(last && each.order() < last->order, each.order());
  };
  CheckpointVolume next;
  for (const CheckpointVolume each : ctx.ofClass<CheckpointVolume>()) {
    if (each.enabled() && (!last || each.order() != last->order) && (!next || rankOf(each) < rankOf(next))) next = each;
  }
  return next;
}

/// A seat has reached its next checkpoint, which may be the line.
inline void advanceInRace(Context& ctx, Race race, Seat seat, bool isLine) {
  game::Standing own = ctx.get(seat, game::seatState::standing);
  if (own.finished) return;
  const bool hasLapped = isLine && own.lap > 0;
  own.finished = hasLapped && own.lap >= race.laps();
  ++own.checkpoints;
  if (isLine && !own.finished) ++own.lap;
  if (own.finished) race.setFinishers(own.place = race.finishers() + 1);
  ctx.set(seat, game::seatState::standing, own);
  if (hasLapped) race.emit(Race::Events::lapped, ctx.pawn(seat));
  if (own.finished) race.emit(Race::Events::finished, ctx.pawn(seat));
}

}  // namespace troupe::premade
