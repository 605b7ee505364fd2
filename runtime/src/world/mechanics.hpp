#pragma once

#include "world/bodies.hpp"
#include "world/timeline.hpp"

namespace troupe::detail {

/// Connects the parts of a world that move actors and find them in space.
struct Mechanics {
  Mechanics(State& state, const Game& game, const Timeline& /*timeline*/, Actors& actors, EventLog& events,
            HookCalls& hooks, Signals& signals)
      : bodies(state, game, actors, events, hooks, signals) {}

  /// Phase 6.
  void move() {}
  /// Phase 9.
  void reportHits() { bodies.reportHits(); }

  /// To be called when the state has been replaced.
  void restored() {}
  /// The name of a table that no run could have made, or nothing.
  std::string_view findDamage() const { return bodies.sound() ? "" : "runtime.contacts"; }

  Bodies bodies;
};

}  // namespace troupe::detail
