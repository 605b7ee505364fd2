#pragma once

#include "world/game_parts.hpp"
#include "world/signals.hpp"
#include "world/timeline.hpp"

namespace troupe::detail {

/// What the Damage part works on in a world: the actors' columns, their hooks, and the hooks of declared parts.
class Injuries final : public DamageLedger {
 public:
  /// `parts` may be constructed later.
  Injuries(const Timeline& timeline, Actors& actors, EventLog& events, HookCalls& hooks, Signals& signals,
           GameParts& parts)
      : timeline_(&timeline), actors_(&actors), events_(&events), hooks_(&hooks), signals_(&signals), parts_(&parts) {}

  std::optional<Vitals> vitals(ActorId actor) const override;
  void store(ActorId actor, const Vitals& vitals) override;
  float modify(ActorId actor, const DamageInfo& damage) override;
  void damaged(ActorId actor, const DamageInfo& damage) override;
  void healed(ActorId actor, float restored) override;
  void died(ActorId actor, const DamageInfo& damage) override;

 private:
  /// Calls back the Damage parts of the causer, of the instigator, and of the game file.
  template <class... Params, class... Args>
  void tellParts(const DamageInfo& damage, Callback<void(Params...)> Damage::Settings::* callback, const Args&... args);
  DamageInfo kept(DamageInfo damage) const;

  const Timeline* timeline_;
  Actors* actors_;
  EventLog* events_;
  HookCalls* hooks_;
  Signals* signals_;
  GameParts* parts_;
};

}  // namespace troupe::detail
