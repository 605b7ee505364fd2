#include "actors/lifecycle.hpp"

#include "actors/limits.hpp"

namespace troupe::detail {
namespace {

/// Throws before anything has changed, so that a hook that catches it leaves no half-made actor.
void check(const Start& start) {
  const std::uint32_t faults = faultsIn(start.position) | faultsIn(start.rotation) | faultsIn(start.scale) |
                               faultsIn(start.velocity) | faultsIn(start.health);
  if (faults != 0) throw Error("a spawn was given a NaN or an infinity");
  if (start.health.value_or(1) <= 0) throw Error("the health of a spawn must be more than 0");
  if (!isAmount(start.lifeSpan.value_or(0))) throw Error("the lifeSpan of a spawn must be finite and at least 0");
  if (!start.name.empty() && !isActorName(start.name.text())) {
    throw Error(fmt::format("the name of a spawn must be {}, not {}", actorNameRule, inQuotes(start.name.text())));
  }
  for (const Name tag : start.tags) {
    if (tag.empty() || !isValidName(tag.text()))
      throw Error(fmt::format("each tag of a spawn must be a name, not {}", inQuotes(tag.text())));
  }
}

}  // namespace

const ClassInfo* uniqueBaseOf(const ClassInfo& actorClass) {
  const ClassInfo* base = nullptr;
  for (const ClassInfo* info = &actorClass; info != nullptr && info->definition().unique; info = info->parent())
    base = info;
  return base;
}

Lifecycle::Lifecycle(Features& features, State& state, Timeline& timeline, Actors& actors, EventLog& events,
                     HookCalls& hooks)
    : Feature({Phase::beginPlay}),
      features_(&features),
      timeline_(&timeline),
      actors_(&actors),
      events_(&events),
      hooks_(&hooks),
      endings_("runtime.endings", {{"actor", Type::actor()}, {"reason", Type(Kind::name)}}, state.lexicon()) {
  state.add(endings_);
}

bool Lifecycle::admits(ActorTable& table, Name name) {
  if (actors_->named(name)) {
    events_->warnOfSpawn(table, name, "the name \"{}\" is in use", name);
  } else if (const Actor rival = rivalOf(table.info())) {
    events_->warnOfSpawn(table, name, "there can be only one {}; destroy {} first", uniqueBaseOf(table.info())->name(),
                         rival.label());
  } else if (table.full()) {
    events_->warnOfSpawn(
        table, name,
        "the table of {0} is full at {1}; raise capacity in its definition, or capacities.{0} in the level",
        table.name(), table.allowance.room);
  } else {
    return true;
  }
  return false;
}

Actor Lifecycle::rivalOf(const ClassInfo& actorClass) const {
  const ClassInfo* base = uniqueBaseOf(actorClass);
  return base != nullptr ? ActorCursor(*actors_, {.base = base}).next() : Actor();
}

void Lifecycle::reportMissing(ActorTable& table, Name name, const Field& prop) {
  events_->warnOfSpawn(table, name, "a {} needs the prop \"{}\"", table.name(), prop.name);
}

Location Lifecycle::create(ActorTable& table, const Start& start, Step firstStep, bool placed) {
  check(start);
  const Location actor = actors_->add(table, start.name);
  actor.setTransform({start.position, normalized(start.rotation), start.scale});
  actor.set(ActorColumns::velocity, start.velocity);
  actor.set(ActorColumns::owner, start.owner);
  actor.set(ActorColumns::instigator, start.instigator);
  actor.set(ActorColumns::firstStep, firstStep);
  placed ? actor.set(ActorColumns::placed, true) : void(++table.allowance.spawned);
  if (start.health) {
    actor.set(ActorColumns::health, *start.health);
    actor.set(ActorColumns::maxHealth, *start.health);
  }
  setLifeSpan(actor, start.lifeSpan.value_or(table.definition().lifeSpan));
  for (const Name tag : start.tags) actor.actor().addTag(tag);
  return actor;
}

void Lifecycle::abandon(Location actor) {
  --actor.table->allowance.spawned;
  actors_->removeLast(actor);
}

void Lifecycle::construct(Location actor) {
  if (!actor.alive()) return;
  events_->add(event::construct, actor);
  hooks_->call(actor, &Hooks::construct);
  features_->placed(actor);
}

void Lifecycle::step(Phase /*phase*/) {
  ActorId firstLeft = actors_->nextId();
  if (actors_->firstStarting() == firstLeft) return;
  ActorCursor cursor(*actors_, {.from = actors_->firstStarting()});
  for (Actor next = cursor.next(); next.id(); next = cursor.next()) {
    const Location actor = Location::of(next);
    if (actor.playing()) continue;
    if (actor.get(ActorColumns::firstStep) > timeline_->now()) {
      firstLeft = std::min(firstLeft, actor.id());
      continue;
    }
    actor.set(ActorColumns::stage, Stage::playing);
    events_->add(event::beginPlay, actor);
    hooks_->call(actor, &Hooks::beginPlay);
  }
  actors_->setFirstStarting(firstLeft);
}

Step Lifecycle::nextTickOf(Location actor) const {
  return std::max(actor.get(ActorColumns::firstStep), timeline_->nextTick());
}

void Lifecycle::setLifeSpan(Location actor, float seconds) {
  actor.set(ActorColumns::lastStep, seconds == 0 ? Step{} : nextTickOf(actor) + timeline_->steps(seconds) - 1);
}

float Lifecycle::lifeSpan(Location actor) const {
  const Step last = actor.get(ActorColumns::lastStep);
  // At least a step, since 0 would mean forever.
  return last == Step{} ? 0 : timeline_->seconds(std::max<std::int64_t>(last - nextTickOf(actor) + 1, 1));
}

void Lifecycle::destroy(Location actor, Name reason) {
  if (!actor.alive()) return;
  endings_.add({actor.id(), endings_.lexicon().intern(reason).id()});
  actor.set(ActorColumns::stage, Stage::ending);
  ++actor.table->allowance.ending;
  if (!actor.get(ActorColumns::placed)) --actor.table->allowance.spawned;
  actors_->freeName(actor);
  actors_->remember(actor);
}

void Lifecycle::takeEndings(std::vector<Ending>& into) {
  into.assign(endings_.begin(), endings_.end());
  if (into.empty()) return;
  endings_.clear();
  std::ranges::sort(into, {}, &Ending::actor);
}

std::string_view Lifecycle::findFault() {
  std::size_t total = 0;
  for (ActorTable& table : actors_->tables()) {
    table.allowance.ending = static_cast<Row>(std::ranges::count(table.array(ActorColumns::stage), Stage::ending));
    total += table.allowance.ending;
    table.allowance.spawned = 0;
    for (Location actor{&table, 0}; actor.row < table.size(); ++actor.row)
      table.allowance.spawned += actor.alive() && !actor.get(ActorColumns::placed) ? 1 : 0;
  }
  std::vector<ActorId> listed;
  for (const Ending& ending : endings_) {
    if (actors_->locate(ending.actor) && !actors_->living(ending.actor)) listed.push_back(ending.actor);
  }
  std::ranges::sort(listed);
  const bool isRight =
      total == endings_.size() && total == listed.size() && std::ranges::adjacent_find(listed) == listed.end();
  return isRight ? std::string_view() : endings_.name();
}

}  // namespace troupe::detail
