// From a world to the content of a save.
#include "core/hash.hpp"
#include "io/level/level_folder.hpp"
#include "io/save/actor_taker.hpp"
#include "io/save/save_colliders.hpp"
#include "io/save/save_format.hpp"
#include "io/save/save_seats.hpp"
#include "platform/float_mode.hpp"
#include "world/state_view.hpp"

namespace troupe {
namespace {

using namespace detail;

/// In spawn order, and with those that are ending, as some may be at step 0.
void forEachActor(const StateView& view, const LongLists::Visit& visit) {
  const Encoder encoder = view.actors.encoder();
  std::vector<std::unique_ptr<ActorTaker>> takers;
  for (ActorTable& table : view.actors.tables()) {
    if (table.size() > 0) takers.push_back(std::make_unique<ActorTaker>(table, encoder));
  }
  while (!takers.empty()) {
    const auto first = std::ranges::min_element(takers, {}, &ActorTaker::nextId);
    visit((*first)->take());
    if ((*first)->isDone()) takers.erase(first);
  }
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

}  // namespace

Value detail::saveOutlineOf(const World& world, const WriteCollider& write) {
  Internals::requireWhole(world);
  const StateView& view = Internals::of(world);
  const StandardFloatMode floatMode;
  const Encoder encoder = view.actors.encoder();
  Value content = Value::map({{"format", saveFormat},
                              {"game", view.game.name()},
                              {"version", view.game.version()},
                              {"step", world.now().value},
                              {"hash", hashText(world.hash())}});
  content["actors"] = Value::List();
  content["seats"] = seatsValue(view, encoder);
  content["joined"] = joinedValue(view);
  content["globals"] = encoder.encodeSection(view.globals[Module::game], Section::state, 0);
  content["premade"] = encoder.encodeSection(view.globals[Module::premade], Section::state, 0);
  content["parts"] = encoder.encodeSection(view.parts.table, Section::state, 0);
  content["capacities"] = capacitiesOf(view.actors);
  for (const Table* table : view.state.tables()) {
    if (!recordsKey(*table).empty()) content["runtime"][recordsKey(*table)] = Value::List();
  }
  content["colliders"] = collidersValue(view, write);
  return content;
}

LongLists detail::longListsOf(const World& world, const Value& outline) {
  const StateView& view = Internals::of(world);
  LongLists lists;
  if (std::ranges::any_of(view.actors.tables(), &ActorTable::size))
    lists.add(*outline.find("actors"),
              [&view](const LongLists::Visit& visit, auto /*extent*/) { forEachActor(view, visit); });
  for (const Table* table : view.state.tables()) {
    if (recordsKey(*table).empty() || table->size() == 0) continue;
    lists.add(*outline.find("runtime")->find(recordsKey(*table)),
              [&view, table](const LongLists::Visit& visit, auto /*extent*/) {
                const Encoder encoder = view.actors.encoder();
                for (Row row = 0; row < table->size(); ++row) visit(encoder.encode(*table, ColumnIndex{}, row));
              });
  }
  return lists;
}

Value detail::saveContentOf(const World& world, const WriteCollider& write) {
  const StandardFloatMode floatMode;
  Value content = saveOutlineOf(world, write);
  const LongLists lists = longListsOf(world, content);
  const auto fill = [&](Value& list) {
    lists.forEach(list, [&](const Value& item) { list.asList()->push_back(item); });
  };
  fill(content["actors"]);
  for (Value::Member& records : *content["runtime"].asMap()) fill(records.value);
  return content;
}

Save saveOf(const World& world) {
  return {.content = saveContentOf(world, packedValue), .levels = folderOf(Internals::levelProvider(world))};
}

}  // namespace troupe
