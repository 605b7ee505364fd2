#pragma once

#include "world/event_log.hpp"
#include "world/hook_calls.hpp"
#include "world/timeline.hpp"

namespace troupe::detail {

/// What an actor starts with, besides its props.
using Start = SpawnOptions<NoProps>;

/// Spawns actors, begins their play, and marks them as destroyed.
class Lifecycle {
 public:
  /// A destroyed actor that has yet to be removed.
  struct Ending {
    ActorId actor;
    NameId reason;
  };

  Lifecycle(State& state, Timeline& timeline, Actors& actors, EventLog& events, HookCalls& hooks);

  /// Whether there is room for the actor and its name is free. If not, there is a `spawnFailed` event.
  bool admits(ActorTable& table, Name name);
  /// Adds an actor that will begin play in `firstStep`, without running a hook.
  Location create(ActorTable& table, const Start& start, Step firstStep);
  void construct(Location actor);

  /// Phase 2.
  void beginPlay();

  void setLifeSpan(Location actor, float seconds);
  float lifeSpan(Location actor) const;

  void destroy(Location actor, Name reason);
  /// Hands over, in spawn order, the actors destroyed since it was last called.
  void takeEndings(std::vector<Ending>& into);
  /// Counts each table's ending rows anew, and tells whether they agree with the list of them.
  bool recountEndings();

 private:
  Step nextTickOf(Location actor) const;

  Timeline* timeline_;
  Actors* actors_;
  EventLog* events_;
  HookCalls* hooks_;
  Records<Ending> endings_;
};

}  // namespace troupe::detail
