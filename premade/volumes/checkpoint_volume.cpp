#include <troupe/premade/checkpoint_volume.gen.hpp>
#include <troupe/premade/game.gen.hpp>
#include "vehicles/circuit.hpp"

namespace troupe::premade {

namespace {

bool countsAfter(const Context& ctx, const CheckpointVolume& volume, const std::optional<game::Checkpoint>& best) {
  if (best && (best->order > volume.order() || best->volume == volume.id())) return false;
  if (!volume.sequential()) return true;
  for (const CheckpointVolume earlier : ctx.ofClass<CheckpointVolume>()) {
    if (earlier.order() < volume.order() && (!best || best->order < earlier.order())) return false;
  }
  return true;
}

}  // namespace

void CheckpointVolume::onBeginOverlap(Context& ctx, Actor other) {
  const std::optional<Seat> seat = ctx.seatOf(other);
  if (!seat || other.isDead()) return;
  const std::optional<game::Checkpoint> best = ctx.get(*seat, game::seatState::checkpoint);
  const Race race = ctx.ofClass<Race>().first();
  const CheckpointVolume next = race ? nextCheckpoint(ctx, best) : CheckpointVolume();
  if (race ? !next || next.order() != order() : !countsAfter(ctx, *this, best)) return;
  ctx.set(*seat, game::seatState::checkpoint, game::Checkpoint{id(), order(), position(), yawOf(rotation())});
  emit(Events::reached, other);
  if (race) advanceInRace(ctx, race, *seat, !best || order() < best->order);
}

}  // namespace troupe::premade
