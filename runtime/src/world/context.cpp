#include <troupe/world/context.hpp>

#include "world/simulation.hpp"

namespace troupe {

using detail::Location;

namespace {

bool isNull(Location actor, detail::ColumnIndex column) {
  const detail::Type& type = actor.table->field(column).type;
  if (type.optional) return *actor.table->column(column).at(actor.row) == std::byte{};
  const bool isReference = type.kind == detail::Kind::actor || type.kind == detail::Kind::actorClass;
  return isReference && actor.get(Column<std::uint64_t>(column)) == 0;
}

}  // namespace

const Game& Queries::game() const { return simulation_->game; }

const detail::DataTables& Queries::dataTables() const { return game().data(); }
Role Queries::role() const { return simulation_->role; }

Step Queries::now() const { return simulation_->timeline.now(); }

detail::Actors& Queries::actors() const { return simulation_->actors; }

Actor Queries::lookUp(ActorId id) const { return actors().living(id).actor(); }

Actor Queries::lookUp(Name name) const { return actors().named(name).actor(); }

detail::PartSite Queries::partSite(detail::ColumnIndex column, bool writable) const {
  return simulation_->parts.site(column, writable);
}

detail::PartSite Queries::inventorySite(bool writable) const { return simulation_->parts.inventory(writable); }

const ClassInfo* Queries::actorClass(Name name) const {
  const detail::ActorTable* table = actors().tableNamed(name);
  return table != nullptr ? &table->info() : nullptr;
}

Actor detail::OverlapCursor::next() {
  const Actor found = simulation_->overlaps.nextOf(actor_, last_).actor();
  if (found.id()) last_ = found.id();
  return found;
}

Actor Context::create(const ClassInfo& info, const detail::Start& start) {
  detail::ActorTable& table = simulation().actors.tableOf(info);
  if (!simulation().lifecycle.admits(table, start.name)) return {};
  return simulation().lifecycle.create(table, start, now() + 1).actor();
}

void Context::abandon(const Actor& actor) { simulation().lifecycle.abandon(Location::of(actor)); }

bool Context::complete(const Actor& actor, detail::Omitted omitted) {
  const Location at = Location::of(actor);
  for (std::size_t index = 0; const detail::ColumnIndex column : at.table->required()) {
    // One that was left out of the braces may have been assigned afterwards.
    const bool isMissing = omitted.has(index++) && at.table->isInitial(column, at.row);
    if (!isMissing && !isNull(at, column)) continue;
    simulation().lifecycle.reportMissing(*at.table, actor.name(), at.table->field(column));
    abandon(actor);
    return false;
  }
  simulation().lifecycle.construct(at);
  return true;
}

Actor Context::spawn(Name className, const SpawnOptions<detail::NoProps>& options) {
  const ClassInfo* info = actorClass(className);
  if (info == nullptr) throw Error(detail::unknownClass(simulation().game, className.text()));
  if (detail::ActorTable& table = simulation().actors.tableOf(*info); !table.required().empty()) {
    simulation().lifecycle.reportMissing(table, options.name, table.field(table.required().front()));
    return {};
  }
  const Actor actor = create(*info, startOf(options));
  return actor.id() && complete(actor, {}) ? actor : Actor();
}

float Context::applyDamage(const Actor& target, float amount, const DamageSource& source) {
  return simulation().parts.damage().damage(target, amount, source);
}

float Context::heal(const Actor& target, float amount) { return simulation().parts.damage().heal(target, amount); }

void Context::revive(const Actor& target) { simulation().parts.damage().revive(target); }

void Context::signal(const Actor& target, Name signalName) {
  if (target.alive()) simulation().signals.send(Location::of(target), signalName);
}

Rng& Context::rng(Name stream) { return simulation().random.stream(stream); }

void Context::loadLevel(Name level) {
  if (level.empty()) throw Error("loadLevel needs the name of a level");
  simulation().commands.requestLevel(level);
}

void Context::travel(Name level) {
  if (level.empty()) throw Error("travel needs the name of a level");
  simulation().commands.requestTravel(level);
}

void Context::unloadLevel() { simulation().commands.requestLevel({}); }

}  // namespace troupe
