#pragma once

#include <troupe/parts/part.hpp>

namespace troupe {

/// Where damage comes from. Each member is optional.
struct DamageSource {
  ActorId instigator;  ///< Who is to blame, such as the archer.
  ActorId causer;      ///< What did it, such as the arrow.
  Name type;
};

/// What the damage hooks are told.
struct DamageInfo {
  float amount = 0;
  ActorId instigator;
  ActorId causer;
  Name type;
};

/// The rules of health and death. Health belongs to the actor; the part keeps only who is dead or invulnerable. In a
/// world, every Damage is the one that `applyDamage` uses. A negative amount throws, and a destroyed actor is left
/// alone.
class Damage : public detail::Part<Damage> {
 public:
  struct Settings {
    int capacity = 256;  ///< How many actors can be dead or invulnerable at once. A world has no such limit.
    /// After the health has changed, and before `onDeath`.
    Callback<void(ActorId actor, const DamageInfo& damage)> onDamage;
    Callback<void(ActorId actor, float restored)> onHeal;
    /// Once, until `revive` or `forget`.
    Callback<void(ActorId actor, const DamageInfo& damage)> onDeath;
  };
  static constexpr std::string_view type = "damage";
  using Part::Part;

  /// Lowers the health, to no less than 0. Returns the amount that `onDamage` was given: 0, and no callback, for the
  /// dead and the invulnerable.
  float damage(ActorId actor, float amount, const DamageSource& source = {});
  /// Raises the health, up to the maximum, and returns what was restored. It does nothing for the dead.
  float heal(ActorId actor, float amount);
  /// Takes all its health, even if it is invulnerable, and reports only its death.
  void kill(ActorId actor, const DamageSource& source = {});
  /// Brings it to full health, dead or not.
  void revive(ActorId actor);
  /// Makes it neither dead nor invulnerable, and leaves its health.
  void forget(ActorId actor);
  /// It takes no damage for this long; 0 ends that.
  void setInvulnerable(ActorId actor, float seconds);
  bool isInvulnerable(ActorId actor) const;
  /// Whether this part has killed it. An actor whose health was set to 0 is not dead.
  bool isDead(ActorId actor) const;
  /// Its health over its maximum; 0 without health.
  float fraction(ActorId actor) const;
  /// Forgets every actor, without a callback. In a world, where the actors keep their own flags, it does nothing.
  void reset();

 protected:
  /// Counts invulnerability down, and forgets destroyed actors. A world does both itself.
  void step();

 private:
  friend struct detail::RulesOf<Damage>;
  static detail::Type describe(const Settings& settings);
  std::string accept() const;
};

}  // namespace troupe
