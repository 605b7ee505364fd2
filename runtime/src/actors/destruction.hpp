#pragma once

#include "actors/lifecycle.hpp"
#include "actors/signals.hpp"

namespace troupe::detail {

/// Sees destroyed actors out: runs their `endPlay`, and has every feature let go of them.
class Destruction final : public Feature {
 public:
  Destruction(Features& features, Actors& actors, EventLog& events, HookCalls& hooks, Lifecycle& lifecycle,
              Signals& signals)
      : Feature({Phase::destruction}),
        features_(&features),
        actors_(&actors),
        events_(&events),
        hooks_(&hooks),
        lifecycle_(&lifecycle),
        signals_(&signals) {}

  void step(Phase phase) override;

 private:
  void endPlay(const Lifecycle::Ending& ending);

  Features* features_;
  Actors* actors_;
  EventLog* events_;
  HookCalls* hooks_;
  Lifecycle* lifecycle_;
  Signals* signals_;
  std::vector<Lifecycle::Ending> round_;
  std::vector<ActorId> gone_;
};

/// Removes the rows of the actors that have been seen out. Rows move, so it is the last feature of its phase.
class Removal final : public Feature {
 public:
  Removal(const Game& game, State& state, Actors& actors)
      : Feature({Phase::destruction}), workers_(&game.workers), state_(&state), actors_(&actors) {}

  void step(Phase phase) override;

 private:
  void closeGaps(ActorTable& table);

  const Workers* workers_;
  State* state_;
  Actors* actors_;
  std::vector<Row> gaps_;
};

}  // namespace troupe::detail
