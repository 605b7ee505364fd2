#pragma once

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

  void step(Phase phase) override;
  void restored() override { pending_.clear(); }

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
};

}  // namespace troupe::detail
