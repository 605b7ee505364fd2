#include "features/parts/actor_damage.hpp"

namespace troupe::detail {
namespace {

/// It is quick for an actor that is a few rows after `earlier`, which may be null.
TROUPE_INLINE Location locateAfter(Actors& actors, Location earlier, ActorId id) {
  constexpr Row stride = 16;
  if (!earlier || earlier.row + stride >= earlier.table->size()) return actors.locate(id);
  const ActorId* ids = earlier.table->array(ActorColumns::id).data();
  const auto isBefore = [&](Row row) { return ids[row].value < id.value ? Row{1} : Row{0}; };
  Row row = earlier.row + 1;
  row += 4 * (isBefore(row + 3) + isBefore(row + 7) + isBefore(row + 11));
  row += isBefore(row) + isBefore(row + 1) + isBefore(row + 2);
  return ids[row] == id ? Location{earlier.table, row} : actors.locate(id);
}

}  // namespace

ActorDamage::ActorDamage(const Timeline& timeline, Actors& actors, EventLog& events, HookCalls& hooks, Signals& signals,
                         GameParts& parts)
    : timeline_(&timeline),
      actors_(&actors),
      events_(&events),
      hooks_(&hooks),
      signals_(&signals),
      parts_(&parts),
      ofGame_(partColumns<Damage>(parts.table.fields())) {
  for (const ActorTable& table : actors.tables()) byClass_.push_back(partColumns<Damage>(table.fields()));
  parts.useLedger(*this);
}

std::optional<Vitals> ActorDamage::vitals(ActorId actor) const {
  const Location at = actors_->living(actor);
  if (!at) return std::nullopt;
  return Vitals{at.get(ActorColumns::health), at.get(ActorColumns::maxHealth), at.get(ActorColumns::dead),
                std::max<std::int64_t>(at.get(ActorColumns::vulnerableFrom) - timeline_->now(), 0)};
}

std::size_t ActorDamage::firstFallen(std::span<const std::byte> packedIds) const {
  std::size_t index = 0;
  for (Location at; index < packedIds.size() / sizeof(ActorId); ++index) {
    at = locateAfter(*actors_, at, Packing<ActorId>::read(&packedIds[index * sizeof(ActorId)], actors_->lexicon()));
    if (!at || !at.alive() || at.get(ActorColumns::dead)) break;
  }
  return index;
}

void ActorDamage::store(ActorId actor, const Vitals& vitals) {
  const Location at = actors_->living(actor);
  at.change(ActorColumns::health, vitals.health);
  at.change(ActorColumns::dead, vitals.dead);
  at.change(ActorColumns::vulnerableFrom,
            vitals.invulnerableSteps > 0 ? timeline_->now() + vitals.invulnerableSteps : Step{});
}

/// With a type whose text lasts, for events and for hooks that keep it.
DamageInfo ActorDamage::kept(DamageInfo damage) const {
  damage.type = actors_->lexicon().intern(damage.type);
  return damage;
}

template <class... Params, class... Args>
void ActorDamage::tellParts(const DamageInfo& damage, Callback<void(Params...)> Damage::Settings::* callback,
                            const Args&... args) {
  const auto tell = [&](const PartSite& site) { (settingsOf<Damage>(site).*callback)(site, args...); };
  for (const ActorId id : {damage.causer, damage.instigator != damage.causer ? damage.instigator : ActorId{}}) {
    const Location dealer = id ? actors_->living(id) : Location{};
    if (!dealer) continue;
    for (const ColumnIndex column : byClass_[dealer.table->index()]) tell(parts_->siteOf(dealer, column));
  }
  for (const ColumnIndex column : ofGame_) tell(parts_->site(column));
}

float ActorDamage::modify(ActorId actor, const DamageInfo& damage) {
  return hooks_->call(actors_->living(actor), &Hooks::modifyDamage, kept(damage)).value_or(damage.amount);
}

void ActorDamage::damaged(ActorId actor, const DamageInfo& damage) {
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

void ActorDamage::healed(ActorId actor, float restored) {
  if (Event* logged = events_->add(event::heal, actors_->living(actor))) logged->amount = restored;
  tellParts({}, &Damage::Settings::onHeal, actor, restored);
}

void ActorDamage::died(ActorId actor, const DamageInfo& damage) {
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
