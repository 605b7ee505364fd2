#pragma once

#include <algorithm>

#include "actors/feature.hpp"
#include "actors/signals.hpp"
#include "physics/body.hpp"

namespace troupe::detail {

/// Collects the impacts of projectiles, characters and bodies within one step, and reports them in one order.
class Hits final : public Feature {
 public:
  Hits(Actors& actors, EventLog& events, HookCalls& hooks, Signals& signals)
      : Feature({Phase::hits}), actors_(&actors), events_(&events), hooks_(&hooks), signals_(&signals) {}

  /// Either actor may be the first. Of the impacts of one pair, the one that was added first counts.
  void add(Impact impact);
  /// Counts toward the hit of two actors, if they have one in this step.
  void addImpulse(ActorId one, ActorId other, float impulse) {
    impulses_.emplace_back(std::minmax(one, other), impulse);
  }

  void step(Phase phase) override;
  void restored() override {
    pending_.clear();
    impulses_.clear();
  }

 private:
  struct Pending : Impact {
    std::size_t order = 0;
  };

  void reportTo(Location receiver, const HitInfo& hit);

  Actors* actors_;
  EventLog* events_;
  HookCalls* hooks_;
  Signals* signals_;
  std::vector<Pending> pending_;
  std::vector<std::pair<std::pair<ActorId, ActorId>, float>> impulses_;
};

}  // namespace troupe::detail
