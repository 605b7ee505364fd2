#pragma once

#include "physics/body.hpp"
#include "world/signals.hpp"

namespace troupe::detail {

/// Collects the impacts of projectiles, characters and bodies within one step, and reports them in one order.
class Hits {
 public:
  Hits(Actors& actors, EventLog& events, HookCalls& hooks, Signals& signals)
      : actors_(&actors), events_(&events), hooks_(&hooks), signals_(&signals) {}

  /// Either actor may be the first. Of the impacts of one pair, the one that was added first counts.
  void add(Impact impact);
  void clear() { pending_.clear(); }
  /// Phase 9.
  void report();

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
