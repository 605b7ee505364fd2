#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// A pawn respawns, and any other actor ends.
inline void fallOutOfTheWorld(Context& ctx, Actor actor) {
  const std::optional<Seat> seat = ctx.seatOf(actor);
  seat ? ctx.respawn(actor, ctx.pawnPlace(*seat)) : actor.destroy("killHeight");
}

}  // namespace troupe::premade
