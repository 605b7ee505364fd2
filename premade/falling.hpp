#pragma once

#include <troupe/world/context.hpp>
#include "vehicles/drivers.hpp"

namespace troupe::premade {

/// A pawn respawns, a driver stays with its vehicle, and any other actor ends.
inline void fallOutOfTheWorld(Context& ctx, Actor actor) {
  if (vehicleDrivenBy(ctx, actor)) return;
  const std::optional<Seat> seat = ctx.seatOf(actor);
  if (!seat) return actor.destroy("killHeight");
  const Vehicle vehicle = actor.as<Vehicle>();
  ctx.respawn(actor, vehicle ? parkingAt(ctx, vehicle, ctx.pawnPlace(*seat)) : ctx.pawnPlace(*seat));
}

}  // namespace troupe::premade
