#pragma once

#include <troupe/parts/damage.hpp>

namespace troupe::detail {

/// All that the rules of damage know of an actor.
struct Vitals {
  float health = 0;
  float maxHealth = 0;  ///< 0 if it has no health.
  bool dead = false;
  std::int64_t invulnerableSteps = 0;
};

/// Where the Damage part keeps vitals, and whom it tells. Alone it has a list of its own; a world has columns.
class DamageLedger {
 public:
  virtual ~DamageLedger() = default;

  /// Nothing for a destroyed actor.
  virtual std::optional<Vitals> vitals(ActorId actor) const = 0;
  virtual void store(ActorId actor, const Vitals& vitals) = 0;

  /// The amount that the actor is to take.
  virtual float modify(ActorId /*actor*/, const DamageInfo& damage) { return damage.amount; }
  virtual void damaged(ActorId actor, const DamageInfo& damage) = 0;
  virtual void healed(ActorId actor, float restored) = 0;
  virtual void died(ActorId actor, const DamageInfo& damage) = 0;
};

/// That of a world, in which all its parts find who is dead.
class WorldLedger : public DamageLedger {
 public:
  /// Of some packed ids that ascend, the index of the first whose actor is dead or destroyed; or else their number.
  virtual std::size_t firstFallen(std::span<const std::byte> packedIds) const = 0;
};

}  // namespace troupe::detail
