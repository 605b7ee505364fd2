#pragma once

#include "actors/event_log.hpp"
#include "actors/features.hpp"
#include "actors/hooks/hook_calls.hpp"
#include "actors/timeline.hpp"

namespace troupe::detail {

/// The earliest ancestor that is unique, or null if the class is not.
const ClassInfo* uniqueBaseOf(const ClassInfo& actorClass);

/// Spawns actors, begins their play, and marks them as destroyed.
class Lifecycle final : public Feature {
 public:
  /// A destroyed actor that has yet to be removed.
  struct Ending {
    ActorId actor;
    NameId reason;
  };

  Lifecycle(Features& features, State& state, Timeline& timeline, Actors& actors, EventLog& events, HookCalls& hooks);

  /// Whether there is room for the actor, its name is free and, if it is unique, it would be the only one. If not,
  /// there is a `spawnFailed` event.
  bool admits(ActorTable& table, Name name);
  /// The living actor that keeps a unique class from having another, if there is one.
  Actor rivalOf(const ClassInfo& actorClass) const;
  /// Reports a spawn that fails for lack of a prop.
  void reportMissing(ActorTable& table, Name name, const Field& prop);

  /// Adds an actor that will begin play in `firstStep`, without running a hook. If it throws, there is no actor.
  Location create(ActorTable& table, const Start& start, Step firstStep, bool placed = false);
  /// Takes back the actor that was created last, before any hook has seen it.
  void abandon(Location actor);
  void construct(Location actor);

  /// Begins the play of those that are due.
  void step(Phase phase) override;

  void setLifeSpan(Location actor, float seconds);
  float lifeSpan(Location actor) const;

  void destroy(Location actor, Name reason);
  /// Hands over, in spawn order, the actors destroyed since it was last called.
  void takeEndings(std::vector<Ending>& into);
  /// It also counts each table's spawned and ending rows anew.
  std::string_view findFault() override;

 private:
  Step nextTickOf(Location actor) const;

  Features* features_;
  Timeline* timeline_;
  Actors* actors_;
  EventLog* events_;
  HookCalls* hooks_;
  Records<Ending> endings_;
};

}  // namespace troupe::detail
