#include <troupe/premade/checkpoint_volume.gen.hpp>
#include <troupe/premade/game.gen.hpp>

namespace troupe::premade {

void CheckpointVolume::onBeginOverlap(Context& ctx, Actor other) {
  const std::optional<Seat> seat = ctx.seatOf(other);
  if (!seat || other.isDead()) return;
  const std::optional<game::Checkpoint> best = ctx.get(*seat, game::seatState::checkpoint);
  if (best && (best->order > order() || best->volume == id())) return;
  if (sequential()) {
    for (const CheckpointVolume earlier : ctx.ofClass<CheckpointVolume>()) {
      if (earlier.order() < order() && (!best || best->order < earlier.order())) return;
    }
  }
  ctx.set(*seat, game::seatState::checkpoint, game::Checkpoint{id(), order(), position(), yawOf(rotation())});
  emit(Events::reached, other);
}

void game::onUnloadLevel(Context& ctx) {
  for (const Seat seat : ctx.seats()) ctx.set(seat, seatState::checkpoint, std::nullopt);
}

}  // namespace troupe::premade
