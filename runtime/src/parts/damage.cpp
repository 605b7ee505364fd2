#include "parts/damage_ledger.hpp"
#include "parts/declarations.hpp"

namespace troupe {
/// While it exists, `onDamage` is running for an actor that the damage has killed. Reviving it calls that death off.
class detail::PendingDeath {
 public:
  PendingDeath(const PartHost& host, ActorId actor)
      : host_(&host), outer_(std::exchange(host.dying, this)), actor_(actor) {}
  PendingDeath(const PendingDeath&) = delete;
  PendingDeath& operator=(const PendingDeath&) = delete;
  ~PendingDeath() { host_->dying = outer_; }

  static void callOff(const PartHost& host, ActorId actor) {
    for (PendingDeath* death = host.dying; death != nullptr; death = death->outer_) {
      if (death->actor_ == actor) death->actor_ = {};
    }
  }
  bool stands() const { return static_cast<bool>(actor_); }

 private:
  const PartHost* host_;
  PendingDeath* outer_;
  ActorId actor_;
};

namespace {

using namespace detail;

struct Casualty {
  ActorId actor;
  bool dead = false;
  std::int64_t invulnerableSteps = 0;

  bool matters() const { return dead || invulnerableSteps > 0; }
};

constexpr auto membersOf(const Casualty* /*type*/) {
  return std::tuple{&Casualty::actor, &Casualty::dead, &Casualty::invulnerableSteps};
}

/// The ledger of a part without a world.
class OwnLedger final : public DamageLedger {
 public:
  OwnLedger(const PartSite& site, const Damage::Settings& settings)
      : casualties(Slice(site)[0]), site_(&site), settings_(&settings) {}

  /// The world's, if there is one, and else this.
  DamageLedger* operator->() {
    return site_->host->damage != nullptr ? static_cast<DamageLedger*>(site_->host->damage) : this;
  }

  std::optional<Vitals> vitals(ActorId actor) const override {
    const ActorAccess& actors = *site_->host->actors;
    if (!actor || !actors.alive(actor)) return std::nullopt;
    const std::size_t index = casualties.lowerBound(actor, &Casualty::actor);
    const Casualty known = isAt(index, actor) ? casualties[index] : Casualty{};
    return Vitals{actors.health(actor), actors.maxHealth(actor), known.dead, known.invulnerableSteps};
  }

  void store(ActorId actor, const Vitals& vitals) override {
    const Casualty casualty{actor, vitals.dead, vitals.invulnerableSteps};
    const std::size_t index = casualties.lowerBound(actor, &Casualty::actor);
    if (isAt(index, actor)) {
      casualty.matters() ? casualties.set(index, casualty) : casualties.erase(index);
    } else if (casualty.matters()) {
      casualties.requireRoom("capacity");
      casualties.insert(index, casualty);
    }
    ActorAccess& actors = *site_->host->actors;
    if (actors.health(actor) != vitals.health) actors.setHealth(actor, vitals.health);
  }

  void damaged(ActorId actor, const DamageInfo& damage) override { settings_->onDamage(*site_, actor, damage); }
  void healed(ActorId actor, float restored) override { settings_->onHeal(*site_, actor, restored); }
  void died(ActorId actor, const DamageInfo& damage) override { settings_->onDeath(*site_, actor, damage); }

  PackedList<Casualty> casualties;  ///< By actor.

 private:
  bool isAt(std::size_t index, ActorId actor) const {
    return index < casualties.size() && casualties[index].actor == actor;
  }

  const PartSite* site_;
  const Damage::Settings* settings_;
};

/// Lets `change` edit the vitals of an actor that is alive.
template <class Change>
void changeVitals(const PartSite& site, const Damage::Settings& settings, ActorId actor, Change change) {
  requireWritable(site);
  OwnLedger ledger(site, settings);
  std::optional<Vitals> vitals = ledger->vitals(actor);
  if (!vitals) return;
  change(*vitals);
  ledger->store(actor, *vitals);
  if (!vitals->dead) PendingDeath::callOff(*site.host, actor);
}

bool takesDamage(const std::optional<Vitals>& vitals) {
  return vitals && !vitals->dead && vitals->invulnerableSteps <= 0;
}

}  // namespace

Type Damage::describe(const Settings& settings) {
  const Type casualty = Type::structure(
      {{"actor", Type::actor()}, {"dead", Type(Kind::boolean)}, {"invulnerableSteps", Type(Kind::int64)}});
  return Type::structure({{"actors", Type::list(casualty, settingWithin("capacity", settings.capacity, 0))}});
}

std::string Damage::accept() const {
  const OwnLedger ledger(site(), settings());
  for (const Casualty casualty : itemsOf(ledger.casualties)) {
    if (!casualty.actor || casualty.invulnerableSteps < 0) return "actors has null, or negative invulnerableSteps";
  }
  return ledger.casualties.sortBy(&Casualty::actor) ? "" : "actors has one twice";
}

float Damage::damage(ActorId actor, float amount, const DamageSource& source) {
  requireWritable(site());
  requireAmount(amount, "an amount of damage");
  OwnLedger ledger(site(), settings());
  if (!takesDamage(ledger->vitals(actor))) return 0;
  DamageInfo info{amount, source.instigator, source.causer, source.type};
  info.amount = ledger->modify(actor, info);
  requireAmount(info.amount, "what modifyDamage returns");
  std::optional<Vitals> vitals = ledger->vitals(actor);
  if (info.amount == 0 || !takesDamage(vitals)) return 0;

  // Dead before `onDamage`, so that damage which that deals in turn cannot kill it a second time.
  vitals->dead = vitals->maxHealth > 0 && info.amount >= vitals->health;
  vitals->health = std::max(vitals->health - info.amount, 0.0F);
  ledger->store(actor, *vitals);
  const PendingDeath death(*site().host, vitals->dead ? actor : ActorId{});
  ledger->damaged(actor, info);
  // To destroy it in `onDamage` does not call the death off. To reset the part does.
  if (death.stands() && ledger->vitals(actor).value_or(*vitals).dead) ledger->died(actor, info);
  return info.amount;
}

float Damage::heal(ActorId actor, float amount) {
  requireAmount(amount, "an amount of healing");
  float restored = 0;
  changeVitals(site(), settings(), actor, [&](Vitals& vitals) {
    const float after = std::min(vitals.health + amount, vitals.maxHealth);
    if (!vitals.dead && after > vitals.health) restored = after - std::exchange(vitals.health, after);
  });
  if (restored > 0) OwnLedger(site(), settings())->healed(actor, restored);
  return restored;
}

void Damage::kill(ActorId actor, const DamageSource& source) {
  std::optional<float> lost;
  changeVitals(site(), settings(), actor, [&](Vitals& vitals) {
    if (!std::exchange(vitals.dead, true)) lost = std::exchange(vitals.health, 0.0F);
  });
  if (lost) OwnLedger(site(), settings())->died(actor, {*lost, source.instigator, source.causer, source.type});
}

void Damage::revive(ActorId actor) {
  changeVitals(site(), settings(), actor, [](Vitals& vitals) {
    vitals.dead = false;
    vitals.health = vitals.maxHealth;
  });
}

void Damage::forget(ActorId actor) {
  changeVitals(site(), settings(), actor, [](Vitals& vitals) { vitals = {vitals.health, vitals.maxHealth}; });
}

void Damage::setInvulnerable(ActorId actor, float seconds) {
  const std::int64_t steps = seconds == 0 ? 0 : stepsOf(site(), seconds);
  changeVitals(site(), settings(), actor, [&](Vitals& vitals) { vitals.invulnerableSteps = steps; });
}

bool Damage::isInvulnerable(ActorId actor) const {
  return OwnLedger(site(), settings())->vitals(actor).value_or(Vitals{}).invulnerableSteps > 0;
}

bool Damage::isDead(ActorId actor) const {
  return OwnLedger(site(), settings())->vitals(actor).value_or(Vitals{}).dead;
}

float Damage::fraction(ActorId actor) const {
  const Vitals vitals = OwnLedger(site(), settings())->vitals(actor).value_or(Vitals{});
  return vitals.maxHealth > 0 ? vitals.health / vitals.maxHealth : 0;
}

void Damage::reset() { resetPart(site()); }

void Damage::step() {
  OwnLedger(site(), settings()).casualties.update([&](Casualty& casualty) {
    if (casualty.invulnerableSteps > 0) --casualty.invulnerableSteps;
    return casualty.matters() && site().host->actors->alive(casualty.actor);
  });
}

}  // namespace troupe
