#pragma once

#include "physics/limits.hpp"
#include "world/actors.hpp"

// MotionModifiers as state: a column of the classes that move by themselves, which lasts until they next do.
namespace troupe::detail {

/// The neutral ones for an actor that has none.
inline MotionModifiers modifiersOf(Location actor) {
  const auto& column = actor.table->extra().modifiers;
  const MotionModifiers given = column ? actor.get(*column) : MotionModifiers{};
  return {.gravityScale = limited(given.gravityScale, -1e3F, 1e3F),
          .maxFallSpeed = limited(given.maxFallSpeed, 0, maxSpeed),
          .speedScale = limited(given.speedScale, 0, 1e3F),
          .buoyancy = limited(given.buoyancy, 0, 1e3F),
          .drag = limited(given.drag, 0, 1e6F)};
}

/// What is left of gravity, with buoyancy taken off.
inline float gravityFactor(const MotionModifiers& modifiers) {
  return modifiers.gravityScale * (1 - modifiers.buoyancy);
}

/// After phase 7.
inline void clearModifiers(Actors& actors) {
  for (ActorTable& table : actors.tables()) {
    const auto& column = table.extra().modifiers;
    if (!column || !table.takeAnyMark(Reader::modifiers)) continue;
    for (Row block = 0; block < table.blockCount(); ++block) {
      if (!table.takeMarks(Reader::modifiers, std::array{column->index}, block)) continue;
      for (Location actor{&table, table.block(block).first}; actor.row < table.block(block).end; ++actor.row) {
        actor.change(*column, {});
      }
    }
  }
}

}  // namespace troupe::detail
