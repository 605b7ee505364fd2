#pragma once

#include "world/bodies.hpp"
#include "world/movement.hpp"

namespace troupe::detail {

/// Connects the pieces of a world that move actors and find them in space.
struct Mechanics {
  Mechanics(State& state, const Game& game, const Timeline& timeline, Actors& actors, const Seats& seats,
            EventLog& events, HookCalls& hooks, Signals& signals)
      : colliders(state, actors),
        scene(actors, seats, colliders),
        hits(actors, events, hooks, signals),
        movement(game, timeline, actors, signals, colliders, scene, hits),
        bodies(state, game, actors, colliders, hits) {}

  /// Phase 6.
  void move() {
    hits.clear();
    movement.run();
  }
  /// Phase 9.
  void reportHits() { hits.report(); }

  /// To be called when the state has been replaced.
  void restored() {
    colliders.restored();
    scene.restored();
    movement.restored();
    bodies.restored();
  }
  /// The name of a table that no run could have made, or nothing.
  std::string_view findUnsoundTable() const {
    if (!colliders.sound()) return "runtime.colliders";
    return bodies.sound() ? "" : "runtime.contacts";
  }

  Colliders colliders;
  SceneIndex scene;
  Hits hits;
  Movement movement;
  Bodies bodies;
};

}  // namespace troupe::detail
