#include "features/parts/game_parts.hpp"

#include <troupe/parts/triggers.hpp>
#include <troupe/parts/turns.hpp>

namespace troupe::detail {
namespace {

/// That of the part which has the name of its kind.
template <class P>
ColumnIndex builtInColumn(const Table& table) {
  return static_cast<ColumnIndex>(std::ranges::find(table.fields(), P::type, &Field::name) - table.fields().begin());
}

Phase phaseOf(const Field& part) {
  if (part.section == Section::cosmetic) return Phase::client;
  return isPart<Triggers>(part) ? Phase::overlaps : Phase::timers;
}

}  // namespace

void PartActors::setTransform(ActorId actor, const Transform& transform) {
  if (!writable_) throw Error("a tween on the client cannot move an actor; use a custom lane, and setLookTransform");
  Actor handle = actors_->living(actor).actor();
  // Only what differs, since a write has the caches of that column catch up.
  if (handle.position() != transform.position) handle.setPosition(transform.position);
  if (handle.rotation() != transform.rotation) handle.setRotation(transform.rotation);
  if (handle.scale() != transform.scale) handle.setScale(transform.scale);
}

std::vector<Field> GameParts::fieldsOf(const Game& game) {
  std::vector<Field> fields = game.rules(Module::game).parts;
  const auto addUnlessDeclared = [&](std::string_view name, Type type, Section section) {
    if (std::ranges::count(fields, name, &Field::name) == 0)
      fields.push_back({std::string(name), std::move(type), {}, section});
  };
  addUnlessDeclared(Inventory::type, RulesOf<Inventory>::type({.owners = game.seatCount()}), Section::state);
  addUnlessDeclared(Damage::type, RulesOf<Damage>::type({.capacity = 0}), Section::runtime);
  return fields;
}

GameParts::GameParts(State& state, const Game& game, const Timeline& timeline, Actors& actors, EventLog& events,
                     HookCalls& hooks, ClientContext& client)
    : Feature({Phase::timers, Phase::overlaps, Phase::client}),
      table("parts", fieldsOf(game), state.lexicon()),
      hooks_(&hooks),
      hookActors_(actors, true),
      clientActors_(actors, false),
      hookHost_{{&hookActors_, game.stepRate(), nullptr, false, [&timeline] { return timeline.now(); }},
                &hooks,
                &client,
                &table},
      readerHost_{{&clientActors_, game.stepRate(), nullptr, false}, &hooks, &client, &table},
      clientHost_{{&clientActors_, game.stepRate(), nullptr}, &hooks, &client, &table},
      inventory_(builtInColumn<Inventory>(table)),
      damage_(builtInColumn<Damage>(table)) {
  state.add(table);
  hookHost_.traceTurn = [this, &events](const PartSite& site, Name kind, Seat seat, Name phase) {
    const Location owner =
        hookHost_.isOfGame(site) ? Location{} : Location{static_cast<ActorTable*>(site.table), site.row};
    events.note(kind, owner, [&] {
      Value detail = Value::map({{"part", site.field().name}, {"seat", seat.index}});
      if (!phase.empty()) detail["phase"] = phase.text();
      return detail;
    });
  };
  for (const Field& part : game.rules(Module::game).parts) {
    schedule_.emplace_back(phaseOf(part), static_cast<ColumnIndex>(schedule_.size()));
  }
}

void GameParts::restored() {
  for (const auto& [phase, column] : schedule_) {
    if (phase == Phase::client) table.reset(column, {0, 1});
  }
}

PartSite GameParts::site(ColumnIndex column, bool writable) {
  const bool isCosmetic = table.field(column).section == Section::cosmetic;
  return {&table, column, 0, !writable ? &readerHost_ : isCosmetic ? &clientHost_ : &hookHost_};
}

void GameParts::step(Phase phase) {
  for (const auto& due : schedule_) {
    if (due.first != phase) continue;
    const Field& part = table.field(due.second);
    hooks_->runGame(part.name, [&] { static_cast<const PartRules&>(*part.type.meaning).step(site(due.second)); });
  }
}

bool GameParts::elapse(float seconds) {
  bool any = false;
  for (const auto& [phase, column] : schedule_) {
    if (!isPart<Turns>(table.field(column))) continue;
    Turns(site(column)).elapse(seconds);
    any = true;
  }
  return any;
}

}  // namespace troupe::detail
