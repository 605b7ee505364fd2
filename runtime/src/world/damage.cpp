#include "world/damage.hpp"

#include "world/limits.hpp"

namespace troupe::detail {
namespace {

bool takesDamage(const Actor& target) { return target.alive() && !target.isDead() && !target.isInvulnerable(); }

}  // namespace

void requireAmount(float amount, std::string_view what) {
  if (!isAmount(amount)) throw Error(fmt::format("{} must be finite and {}, not {}", what, amountRule, amount));
}

float Damage::apply(Location target, float amount, const DamageSource& source) {
  const Actor actor = target.actor();
  if (!takesDamage(actor)) return 0;
  DamageInfo damage{amount, source.instigator, source.causer, target.table->lexicon().intern(source.type)};
  damage.amount = hooks_->call(target, &Hooks::modifyDamage, damage).value_or(amount);
  requireAmount(damage.amount, "what modifyDamage returns");
  if (damage.amount == 0 || !takesDamage(actor)) return 0;

  // Dead before `onDamage`, so that damage which that hook deals in turn cannot kill it a second time.
  const bool fatal = actor.maxHealth() > 0 && damage.amount >= actor.health();
  target.set(ActorColumns::health, std::max(actor.health() - damage.amount, 0.0F));
  if (fatal) target.set(ActorColumns::dead, true);

  if (Event* logged = events_->add(event::damage, target)) {
    logged->amount = damage.amount;
    logged->type = damage.type;
    logged->instigator = actors_->labelOf(damage.instigator);
    logged->causer = actors_->labelOf(damage.causer);
  }
  hooks_->call(target, &Hooks::onDamage, damage);
  if (fatal && actor.isDead()) reportDeath(target, damage);
  return damage.amount;
}

void Damage::reportDeath(Location target, const DamageInfo& damage) {
  events_->add(event::death, target);
  hooks_->call(target, &Hooks::onDeath, damage);
  signals_->relay(target, event::death);
  hooks_->callGame("onDeath", &RulesHooks::onDeath, target.actor(), damage);
  if (target.table->definition().destroyOnDeath && target.get(ActorColumns::dead)) target.actor().destroy();
}

float Damage::heal(Location target, float amount) {
  const float before = target.get(ActorColumns::health);
  const float after = std::min(before + amount, target.get(ActorColumns::maxHealth));
  if (target.get(ActorColumns::dead) || after <= before) return 0;
  target.set(ActorColumns::health, after);
  if (Event* logged = events_->add(event::heal, target)) logged->amount = after - before;
  return after - before;
}

void Damage::revive(Location target) {
  target.set(ActorColumns::dead, false);
  target.set(ActorColumns::health, target.get(ActorColumns::maxHealth));
}

}  // namespace troupe::detail
