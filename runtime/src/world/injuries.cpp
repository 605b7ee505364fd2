#include "world/injuries.hpp"

namespace troupe::detail {

std::optional<Vitals> Injuries::vitals(ActorId actor) const {
  const Location at = actors_->living(actor);
  if (!at) return std::nullopt;
  return Vitals{at.get(ActorColumns::health), at.get(ActorColumns::maxHealth), at.get(ActorColumns::dead),
                std::max<std::int64_t>(at.get(ActorColumns::vulnerableFrom) - timeline_->now(), 0)};
}

void Injuries::store(ActorId actor, const Vitals& vitals) {
  const Location at = actors_->living(actor);
  at.change(ActorColumns::health, vitals.health);
  at.change(ActorColumns::dead, vitals.dead);
  at.change(ActorColumns::vulnerableFrom,
            vitals.invulnerableSteps > 0 ? timeline_->now() + vitals.invulnerableSteps : Step{});
}

/// With a type whose text lasts, for events and for hooks that keep it.
DamageInfo Injuries::kept(DamageInfo damage) const {
  damage.type = actors_->lexicon().intern(damage.type);
  return damage;
}

template <class... Params, class... Args>
void Injuries::tellParts(const DamageInfo& damage, Callback<void(Params...)> Damage::Settings::* callback,
                         const Args&... args) {
  const auto tell = [&](const PartSite& site) { (settingsOf<Damage>(site).*callback)(site, args...); };
  for (const ActorId id : {damage.causer, damage.instigator != damage.causer ? damage.instigator : ActorId{}}) {
    const Location dealer = id ? actors_->living(id) : Location{};
    if (!dealer) continue;
    for (const ColumnIndex column : dealer.table->extra().damageParts) tell(parts_->siteOf(dealer, column));
  }
  for (const ColumnIndex column : parts_->damageParts) tell(parts_->site(column));
}

float Injuries::modify(ActorId actor, const DamageInfo& damage) {
  return hooks_->call(actors_->living(actor), &Hooks::modifyDamage, kept(damage)).value_or(damage.amount);
}

void Injuries::damaged(ActorId actor, const DamageInfo& damage) {
  const Location target = actors_->living(actor);
  const DamageInfo info = kept(damage);
  if (Event* logged = events_->add(event::damage, target)) {
    logged->amount = info.amount;
    logged->type = info.type;
    logged->instigator = actors_->labelOf(info.instigator);
    logged->causer = actors_->labelOf(info.causer);
  }
  hooks_->call(target, &Hooks::onDamage, info);
  tellParts(info, &Damage::Settings::onDamage, actor, info);
}

void Injuries::healed(ActorId actor, float restored) {
  if (Event* logged = events_->add(event::heal, actors_->living(actor))) logged->amount = restored;
  tellParts({}, &Damage::Settings::onHeal, actor, restored);
}

void Injuries::died(ActorId actor, const DamageInfo& damage) {
  const Location target = actors_->locate(actor);
  const DamageInfo info = kept(damage);
  events_->add(event::death, target);
  hooks_->call(target, &Hooks::onDeath, info);
  signals_->relay(target, event::death);
  hooks_->callGame("onDeath", &RulesHooks::onDeath, target.actor(), info);
  tellParts(info, &Damage::Settings::onDeath, actor, info);
  if (target.table->definition().destroyOnDeath && target.get(ActorColumns::dead)) target.actor().destroy();
}

}  // namespace troupe::detail
