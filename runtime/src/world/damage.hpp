#pragma once

#include "world/signals.hpp"

namespace troupe::detail {

/// Damage, healing and death. Targets are alive; the rules are those of Context's functions.
class Damage {
 public:
  Damage(Actors& actors, EventLog& events, HookCalls& hooks, Signals& signals)
      : actors_(&actors), events_(&events), hooks_(&hooks), signals_(&signals) {}

  float apply(Location target, float amount, const DamageSource& source);
  float heal(Location target, float amount);
  static void revive(Location target);

 private:
  void reportDeath(Location target, const DamageInfo& damage);

  Actors* actors_;
  EventLog* events_;
  HookCalls* hooks_;
  Signals* signals_;
};

/// Throws unless the amount is finite and at least 0. `what` is what it is an amount of.
void requireAmount(float amount, std::string_view what);

}  // namespace troupe::detail
