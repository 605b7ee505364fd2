#include "actors/actors.hpp"

#include "core/text.hpp"

namespace troupe {

std::string ActorLabel::text() const {
  return name.empty() ? fmt::format("{}#{}", actorClass, id.value) : std::string(name.text());
}

namespace detail {

ActorLabel labelOf(Location actor) {
  if (!actor) return {};
  return {actor.id(), actor.table->className(), actor.get(ActorColumns::name)};
}

Actors::Actors(const Game& game, const WorldLink& world, State& state)
    : state_(&state),
      ids_("runtime.ids", {{"next", Type(Kind::int64)}, {"firstStarting", Type(Kind::int64)}}, state.lexicon()) {
  state.add(ids_);
  for (const Game::Class& entry : game.classes()) {
    ActorTable& table = tables_.emplace_back(game, entry, world, state.lexicon());
    tablesByIndex_.push_back(&table);
    for (const ClassInfo* base = &table.info(); base != nullptr; base = base->parent())
      tablesByBase_[base].push_back(&table);
    tablesByClass_[entry.info] = &table;
    tablesByName_.set(table.className().id(), &table);
  }
  for (ActorTable& table : tables_) {
    for (const std::string& earlier : table.definition().renamedFrom) {
      if (tableNamed(earlier) == nullptr) tablesByName_.set(nameId(earlier), &table);
    }
  }
}

std::span<ActorTable* const> Actors::tablesOf(const ClassInfo* base) const {
  if (base == nullptr) return tablesByIndex_;
  const auto found = tablesByBase_.find(base);
  return found != tablesByBase_.end() ? std::span(found->second) : std::span<ActorTable* const>();
}

ActorTable& Actors::tableOf(const ClassInfo& info) const {
  const auto found = tablesByClass_.find(&info);
  if (found == tablesByClass_.end()) throw Error(fmt::format("{} is not a class of this game", info.name()));
  return *found->second;
}

void Actors::prepare() {
  used_.reserve(tables_.size());
  for (ActorTable& table : tables_) {
    table.closeFields(&table.info());
    table.reserve(table.allowance.room);
    state_->add(table);
  }
}

void Actors::listUsed() {
  tablesListed_ = state_->tablesUsed();
  used_.clear();
  std::ranges::copy_if(tablesByIndex_, std::back_inserter(used_), &ActorTable::wasUsed);
}

void Actors::start() {
  ids_.add({ActorId{1}, ActorId{1}});
  for (ActorTable& table : tables_) table.allowance = {.room = table.definition().capacity};
}

void Actors::restored() {
  namesAreStale_ = true;
  fitHints();
  for (ActorTable* table : used()) table->rearranged();
}

std::string_view Actors::findFault() {
  const auto isKnown = [&](const ActorTable& t) {
    return t.size() == 0 || t.array(ActorColumns::id).back() < nextId();
  };
  const bool isRight =
      ids_.size() == 1 && nextId() && nextId().value < INT64_MAX / 2 && std::ranges::all_of(tables_, isKnown);
  return isRight ? std::string_view() : ids_.name();
}

void Actors::setFirstStarting(ActorId id) {
  if (id != firstStarting()) ids_.edit(0).firstStarting = id;
}

Location Actors::add(ActorTable& table, Name name) {
  name = table.lexicon().intern(name);
  const ActorId id = nextId();
  if (!name.empty()) names().set(name.id(), id);
  const Location actor{&table, table.appendInitial()};
  actor.set(ActorColumns::id, id);
  actor.set(ActorColumns::name, name);
  ++ids_.edit(0).next.value;
  if (++rowsAtMost_ > hints_.size()) fitHints();
  remember(actor);
  return actor;
}

Location Actors::insert(ActorTable& table, Name name, ActorId id) {
  const auto ids = table.array(ActorColumns::id);
  const Location actor{&table, static_cast<Row>(std::ranges::lower_bound(ids, id) - ids.begin())};
  const ActorId next = std::exchange(ids_.edit(0).next, id);
  if (add(table, name).row != actor.row) {
    table.moveLastTo(actor.row);
    table.rearranged();
  }
  ids_.edit(0).next = std::max(next, nextId());
  return actor;
}

void Actors::removeLast(Location actor) {
  freeName(actor);
  actor.table->resize(actor.row);
  --ids_.edit(0).next.value;
}

void Actors::fitHints() {
  rowsAtMost_ = 0;
  for (const ActorTable* table : used()) rowsAtMost_ += table->size();
  if (rowsAtMost_ > hints_.size()) hints_ = std::vector<Hint>(std::bit_ceil(rowsAtMost_));
}

void Actors::freeName(Location actor) {
  if (!namesAreStale_) names_.erase(actor.get(ActorColumns::name).id());
}

NameMap<ActorId>& Actors::names() {
  if (!std::exchange(namesAreStale_, false)) return names_;
  names_.clear();
  for (ActorTable& table : tables_) {
    for (Location actor{&table, 0}; actor.row < table.size(); ++actor.row) {
      const NameId name = actor.get(ActorColumns::name).id();
      if (name != NameId{} && actor.alive()) names_.set(name, actor.id());
    }
  }
  return names_;
}

Location Actors::locate(ActorId id) {
  if (!id || tables_.empty()) return {};
  const Hint hint = hintOf(id);
  const Location hinted{tablesByIndex_[hint.table], hint.row};
  if (hinted.row < hinted.table->size() && hinted.id() == id) return hinted;

  Location found;
  const auto isIn = [&](ActorTable* table) {
    found = {table, table->rowOf(id, hint.row)};
    return found.row < table->size();
  };
  if (!isIn(hinted.table) && !std::ranges::any_of(used(), isIn)) return {};
  remember(found);
  return found;
}

Location Actors::living(ActorId id) {
  const Location actor = locate(id);
  return actor && actor.alive() ? actor : Location{};
}

Location Actors::named(Name name) { return name.empty() ? Location{} : living(names().at(name.id())); }

ActorLabel Actors::labelOf(ActorId id) {
  const Location actor = locate(id);
  return actor ? detail::labelOf(actor) : ActorLabel{.id = id};
}

std::string Actors::referenceTo(ActorId id) {
  ActorLabel label = labelOf(id);
  if (!living(id)) label.name = {};
  return label.text();
}

Location Actors::labelled(std::string_view label) {
  const ActorId id = idInLabel(label);
  if (!id) return named(label);
  const Location actor = living(id);
  const Name className = label.substr(0, label.find('#'));
  return className.empty() || actor.table == tableNamed(className) ? actor : Location{};
}

}  // namespace detail
}  // namespace troupe
