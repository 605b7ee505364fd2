// From a world to the content of a save.
#include "core/hash.hpp"
#include "io/level/level_folder.hpp"
#include "io/save/save_colliders.hpp"
#include "io/save/save_format.hpp"
#include "io/save/save_seats.hpp"
#include "platform/float_mode.hpp"
#include "world/state_view.hpp"

namespace troupe {
namespace {

using namespace detail;

Value componentsOf(Location actor) {
  Value::Map components;
  for (const Components::Entry& component : actor.table->components().all()) {
    if (!component.spatial) break;
    const Transform where = actor.transformOf(components.size());
    components.push_back(
        {std::string(component.name.text()), Value::map({{"position", where.position}, {"rotation", where.rotation}})});
  }
  return components;
}

Value actorOf(Location actor, const Encoder& encoder) {
  Value value = encoder.encodeSection(*actor.table, Section::actor, actor.row);
  Value::Map& members = *value.asMap();
  members.reserve(members.size() + 5);
  members.insert(members.begin() + 2, {"class", actor.table->name()});
  if (actor.get(ActorColumns::name).empty()) value["name"] = nullptr;
  if (actor.get(ActorColumns::maxHealth) == 0) value["health"] = value["maxHealth"] = nullptr;
  value["props"] = encoder.encodeSection(*actor.table, Section::props, actor.row);
  value["state"] = encoder.encodeSection(*actor.table, Section::state, actor.row);
  value["components"] = componentsOf(actor);
  value["runtime"] = encoder.encodeSection(*actor.table, Section::runtime, actor.row);
  return value;
}

/// With those that are ending, as some may be at step 0.
Value actorsOf(Actors& actors, const Encoder& encoder) {
  std::vector<Location> all;
  for (ActorTable& table : actors.tables()) {
    for (Row row = 0; row < table.size(); ++row) all.push_back({&table, row});
  }
  std::ranges::sort(all, {}, &Location::id);
  Value::List values;
  values.reserve(all.size());
  for (const Location actor : all) values.push_back(actorOf(actor, encoder));
  return values;
}

/// Only what levels have changed, so that the rest follows the definitions.
Value capacitiesOf(const Actors& actors) {
  Value capacities = Value::map({});
  for (const ActorTable& table : actors.tables()) {
    const Allowance& allowance = table.allowance;
    if (allowance.room != table.definition().capacity) capacities[table.name()]["room"] = std::int64_t{allowance.room};
  }
  return capacities;
}

Value recordsOf(const State& state, const Encoder& encoder) {
  Value all;
  for (const Table* table : state.tables()) {
    if (recordsKey(*table).empty()) continue;
    Value::List records;
    for (Row row = 0; row < table->size(); ++row) records.push_back(encoder.encode(*table, ColumnIndex{}, row));
    all[recordsKey(*table)] = std::move(records);
  }
  return all;
}

}  // namespace

Value detail::saveContentOf(const World& world, const WriteCollider& write) {
  Internals::requireWhole(world);
  const StateView& view = Internals::of(world);
  const StandardFloatMode floatMode;
  const Encoder encoder(view.state.lexicon(), [&](ActorId id) { return view.actors.referenceTo(id); });
  Value content = Value::map({{"format", saveFormat},
                              {"game", view.game.name()},
                              {"version", view.game.version()},
                              {"step", world.now().value},
                              {"hash", hashText(world.hash())}});
  content["actors"] = actorsOf(view.actors, encoder);
  content["seats"] = seatsValue(view, encoder);
  content["joined"] = joinedValue(view);
  content["globals"] = encoder.encodeSection(view.globals[Module::game], Section::state, 0);
  content["premade"] = encoder.encodeSection(view.globals[Module::premade], Section::state, 0);
  content["parts"] = encoder.encodeSection(view.parts.table, Section::state, 0);
  content["capacities"] = capacitiesOf(view.actors);
  content["runtime"] = recordsOf(view.state, encoder);
  content["colliders"] = collidersValue(view, write);
  return content;
}

Save saveOf(const World& world) {
  return {.content = saveContentOf(world, packedValue), .levels = folderOf(Internals::levelProvider(world))};
}

}  // namespace troupe
