// From the content of a save to a world.
#include "intake/level_references.hpp"
#include "io/key_reader.hpp"
#include "io/save/save_colliders.hpp"
#include "io/save/save_format.hpp"
#include "io/save/save_seats.hpp"
#include "platform/float_mode.hpp"
#include "world/state_view.hpp"

namespace troupe {
namespace {

using namespace detail;

/// Fills the state of a new run, so that a save that is refused half way has touched nothing that matters.
class Restorer : public References {
 public:
  Restorer(const StateView& target, const LongLists& lists, Diagnostics& diagnostics, bool dropUnknown)
      : target_(&target),
        lists_(&lists),
        diagnostics_(&diagnostics),
        dropUnknown_(dropUnknown),
        decoder_(target.state.lexicon(), diagnostics, this, Limits::ignore) {}

  void fill(const Value& content, const Internals::FindFault& findFault) {
    KeyReader::requireFormat(content, saveFormat, *diagnostics_);
    const KeyReader keys({content, "a save"}, *diagnostics_, {"format", "step", "actors", "runtime"},
                         {"game", "version", "hash", "seats", "globals", "premade", "parts", "capacities", "joined",
                          "colliders", "eventCounts"});
    // All actors exist before any field is read, since fields refer to them.
    const auto actors = keys.entry("actors");
    if (actors)
      forEachItem(*actors, [&](const Value& actor) { added_.push_back(addActor(actor)); }, LongLists::Extent::identity);
    tolerating([&] {
      auto added = added_.begin();
      if (!added_.empty()) forEachItem(*actors, [&](const Value& actor) { fillActor(actor, *added++); });
      if (const auto parts = keys.entry("parts"))
        decoder_.decodeSection(*parts, Section::state, target_->parts.table, 0);
      for (const Value& seat : keys.list("seats")) restoreSeat(seat, *target_, decoder_, *diagnostics_);
      fillGlobals(keys.entry("globals"), Module::game);
      fillGlobals(keys.entry("premade"), Module::premade);
    });
    fillCapacities(keys.mapping("capacities"));
    if (const auto records = keys.entry("runtime")) fillRecords(*records);
    restoreColliders(keys.list("colliders"), *target_, *diagnostics_);
    diagnostics_->throwIfAny();

    if (const std::string_view table = findFault(); !table.empty()) {
      diagnostics_->error(content.find("runtime")->origin, "{} is out of order, or does not fit the actors", table);
    } else if (content.find("step")->toInteger() != target_->timeline.now().value) {
      keys.values().refuse(*keys.entry("step"), "the step in runtime.run");
    } else if (const auto joined = keys.entry("joined")) {
      dismissMissingSeats(*joined, *target_, *diagnostics_);
    }
    diagnostics_->throwIfAny();
  }

  ActorId actor(std::string_view label, Origin origin, std::string_view /*base*/) override {
    const ActorId id = idInLabel(label) ? idInLabel(label) : names_.at(nameId(label));
    if (!id) diagnostics_->error(origin, "there is no actor {}", inQuotes(label));
    return id;
  }

  std::string_view actorClass(std::string_view name, Origin origin, std::string_view /*base*/) override {
    const ActorTable* table = tableNamed({std::string(name), origin});
    return table != nullptr ? std::string_view(table->name()) : "";
  }

 private:
  /// For what depends on the game's definitions.
  template <class Work>
  void tolerating(Work work) const {
    diagnostics_->forgiving(dropUnknown_, work);
  }

  void forEachItem(const Entry& list, const LongLists::Visit& visit, LongLists::Extent extent = {}) const {
    if (list.value.asList() == nullptr) return void(ValueReader(*diagnostics_).refuse(list, "a list"));
    lists_->forEach(list.value, visit, extent);
  }

  ActorTable* tableNamed(const Mention& name) const {
    ActorTable* table = target_->actors.tableNamed(name.text);
    if (table != nullptr || name.text.empty() || diagnostics_->full()) return table;
    tolerating([&] {
      dropUnknown_ ? diagnostics_->error(name.origin, "there is no class {}, so all that is of it is left out",
                                         inQuotes(name.text))
                   : diagnostics_->error(name.origin, "{}", unknownClass(target_->game, name.text));
    });
    return nullptr;
  }

  /// Fields that refer to it do so as they would to a destroyed actor.
  void dropActor(ActorId id, const KeyReader& keys) {
    dropped_.insert(id);
    const auto name = keys.entry("name");
    if (name && name->value.asText() != nullptr) names_.set(nameId(*name->value.asText()), id);
  }

  /// Contacts stay, since it is by them that what rested on it wakes.
  bool refersToDropped(const Table& records, Row row) const {
    if (dropped_.empty() || recordsKey(records) == "contacts" || recordsKey(records) == "ids") return false;
    const std::byte* packed = records.column({}).at(row);
    return std::ranges::any_of(records.field({}).type.members, [&](const Field& member) {
      const std::byte* at = std::exchange(packed, packed + member.type.size);
      return member.type.kind == Kind::actor && dropped_.contains(Packing<ActorId>::read(at, records.lexicon()));
    });
  }

  /// Null if it is left out.
  Location addActor(const Value& value) {
    const KeyReader keys({value, "an actor"}, *diagnostics_, {"id", "class"},
                         {"name", "position", "rotation", "scale", "velocity", "health", "maxHealth", "tags", "owner",
                          "instigator", "props", "state", "components", "runtime"});
    ActorTable* table = tableNamed(keys.requiredMention("class"));
    const auto id = keys.integer("id", lastId_ + 1, maxStep.value);
    if (table == nullptr && id) dropActor({static_cast<std::uint64_t>(*id)}, keys);
    if (table == nullptr || !id) return {};

    lastId_ = *id;
    const Location actor{table, table->appendInitial()};
    actor.set(ActorColumns::id, {static_cast<std::uint64_t>(*id)});
    if (const auto name = keys.entry("name"); name && !name->value.isNull())
      setName(actor, keys.mention("name"), isEnding(value));
    return actor;
  }

  /// Destroyed between steps, so that its name is free. It is needed before any of the actor's fields is read.
  static bool isEnding(const Value& actor) {
    const Value* runtime = actor.find("runtime");
    const Value* stage = runtime != nullptr ? runtime->find("life.stage") : nullptr;
    return stage != nullptr && *stage == Value("ending");
  }

  void setName(Location actor, const Mention& name, bool ending) {
    actor.set(ActorColumns::name, name.text);
    if (name.text.empty() || ending) return;
    if (!isActorName(name.text)) diagnostics_->error(name.origin, "name must be {}", actorNameRule);
    if (names_.at(nameId(name.text))) diagnostics_->error(name.origin, "two actors are called {}", inQuotes(name.text));
    names_.set(nameId(name.text), actor.id());
  }

  void fillActor(const Value& value, Location actor) {
    if (!actor) return;
    for (const Value::Member& member : membersIn(value)) {
      const Entry entry{member.value, member.key};
      const Field* field = findByName(actor.table->fields(), member.key);
      if (member.key == "props" || member.key == "state") {
        decoder_.decodeSection(entry, member.key == "props" ? Section::props : Section::state, *actor.table, actor.row);
      } else if (member.key == "runtime") {
        decoder_.decodeSection(entry, Section::runtime, *actor.table, actor.row);
      } else if (field != nullptr && field->section == Section::actor && member.key != "id" && member.key != "name") {
        const bool noHealth = member.value.isNull() && field->type.kind == Kind::float32;
        const auto column = static_cast<ColumnIndex>(field - actor.table->fields().data());
        decoder_.decode(noHealth ? Entry{zero_, member.key} : entry, *actor.table, column, actor.row);
      }
    }
  }

  void fillGlobals(const std::optional<Entry>& entry, Module module) {
    if (entry) decoder_.decodeSection(*entry, Section::state, target_->globals[module], 0);
  }

  void fillCapacities(const Value& capacities) {
    if (capacities.isNull()) return;
    std::uint64_t room = 0;
    for (const Value::Member& member : *capacities.asMap()) {
      const KeyReader keys({member.value, member.key}, *diagnostics_, {}, {"room"});
      ActorTable* table = tableNamed({member.key, member.keyOrigin});
      if (table == nullptr) continue;
      table->allowance.room = static_cast<Row>(keys.integer("room", 0, maxActors).value_or(table->allowance.room));
      room += keys.entry("room") ? table->allowance.room : 0;
    }
    if (room > maxActors) diagnostics_->error(capacities.origin, "the capacities add up to more than {}", maxActors);
  }

  void fillRecords(const Entry& all) {
    const ValueReader read(*diagnostics_);
    if (all.value.asMap() == nullptr) return void(read.refuse(all, "a mapping"));
    const auto tables = target_->state.tables();
    for (const Value::Member& member : *all.value.asMap()) {
      const auto table = std::ranges::find(tables, member.key, [](const Table* t) { return recordsKey(*t); });
      if (member.key.empty() || table == tables.end()) {
        tolerating([&] { diagnostics_->error(member.keyOrigin, "runtime has no key {}", inQuotes(member.key)); });
        continue;
      }
      const Entry list{member.value, member.key, &all};
      (*table)->resize(0);
      forEachItem(list, [&](const Value& record) {
        const Row row = (*table)->appendInitial();
        decoder_.decode({record, {}, &list, row}, **table, ColumnIndex{}, row);
        if (refersToDropped(**table, row)) (*table)->resize(row);
      });
    }
  }

  const StateView* target_;
  const LongLists* lists_;
  Diagnostics* diagnostics_;
  bool dropUnknown_;
  Decoder decoder_;
  std::vector<Location> added_;  ///< For each item of `actors`.
  std::int64_t lastId_ = 0;
  std::set<ActorId> dropped_;
  NameMap<ActorId> names_;
  Value zero_ = 0;
};

}  // namespace

Snapshot detail::stateInSave(const Game& game, const Value& content, const LongLists& lists, Diagnostics& diagnostics,
                             const RestoreOptions& options) {
  return Internals::filledSnapshot(game, [&](const StateView& target, const Internals::FindFault& findFault) {
    Restorer(target, lists, diagnostics, options.dropUnknown).fill(content, findFault);
  });
}

std::vector<Problem> restore(World& world, const Save& save, const RestoreOptions& options) {
  if (save.state != nullptr) {
    world.restore(*save.state);
    return {};
  }
  const StandardFloatMode floatMode;
  Diagnostics diagnostics(save.source.get());
  const Value* format = save.content.find("format");
  Value migrated = format != nullptr && format->toInteger() < saveFormat ? save.content : Value();
  migrateSave(migrated, false, diagnostics);
  world.restore(stateInSave(world.game(), migrated.isNull() ? save.content : migrated, {}, diagnostics, options));
  return diagnostics.losses();
}

}  // namespace troupe
