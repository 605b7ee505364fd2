#pragma once

#include "actors/signals.hpp"
#include "actors/timeline.hpp"
#include "features/parts/game_parts.hpp"

namespace troupe::detail {

/// What the Damage part works on in a world: the actors' columns, their hooks, and the hooks of declared parts.
class ActorDamage final : public Feature, public WorldLedger {
 public:
  ActorDamage(const Timeline& timeline, Actors& actors, EventLog& events, HookCalls& hooks, Signals& signals,
              GameParts& parts);

  std::optional<Vitals> vitals(ActorId actor) const override;
  std::size_t firstFallen(std::span<const std::byte> packedIds) const override;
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
  std::vector<ColumnIndex> ofGame_;                ///< The Damage parts that hear of all damage.
  std::vector<std::vector<ColumnIndex>> byClass_;  ///< Those that hear of the damage that their actor deals.
};

}  // namespace troupe::detail
