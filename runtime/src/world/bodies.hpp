#pragma once

#include "physics/dynamics.hpp"
#include "world/shape_mirror.hpp"
#include "world/signals.hpp"

namespace troupe::detail {

/// Hands the actors' blocking shapes to the physics layer, and takes back their motion, their contacts and their hits.
class Bodies {
 public:
  Bodies(State& state, const Game& game, Actors& actors, EventLog& events, HookCalls& hooks, Signals& signals);

  /// Phase 7.
  void step();
  /// Phase 9: the contacts that began in phase 7.
  void reportHits();

  /// Whether the contacts are in order.
  bool sound() const;

 private:
  using Mirror = ShapeMirror<BodySlot>;

  void refresh(Location actor, std::span<const std::size_t> shapes, Mirror::Slots slots);
  /// Fills `gathered_` with the actor's bodies, and returns their digest: 0 for none.
  std::int64_t gather(Location actor);
  void reportHit(Location receiver, const HitInfo& hit);

  Actors* actors_;
  EventLog* events_;
  HookCalls* hooks_;
  Signals* signals_;
  float dt_;
  Records<Contact> contacts_;
  Dynamics dynamics_;
  std::vector<Mirror> mirrors_;
  std::vector<Body> gathered_;
};

}  // namespace troupe::detail
