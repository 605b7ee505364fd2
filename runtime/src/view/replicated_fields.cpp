#include "view/replicated_fields.hpp"

#include "actors/class_references.hpp"
#include "actors/refusal.hpp"
#include "state/encoder.hpp"

namespace troupe::detail {

ReplicatedColumns::ReplicatedColumns(const Game& game, Table& table) : game_(&game), table_(&table) {
  for (std::uint32_t index = 0; index < table.fields().size(); ++index)
    add(ColumnIndex{index}, table.fields()[index].replicate);
}

void ReplicatedColumns::add(ColumnIndex column, Audience audience) {
  if (audience != Audience::none) columns_.emplace_back(column, audience);
}

bool ReplicatedColumns::hasAnyForOwner() const {
  return std::ranges::any_of(columns_, [](const auto& each) { return each.second == Audience::owner; });
}

void ReplicatedColumns::read(Row row, std::vector<FrameField>& fields) const {
  const Encoder encoder(table_->lexicon());
  for (std::size_t index = 0; const auto& [column, audience] : columns_) {
    Value value = encoder.encode(*table_, column, row);
    if (index == fields.size()) {
      fields.push_back({table_->field(column).name, std::move(value), audience == Audience::owner});
    } else {
      fields[index].changed = fields[index].value != value;
      fields[index].value = std::move(value);
    }
    ++index;
  }
}

void ReplicatedColumns::check(const Value& fields) const {
  if (fields.isNull()) return;
  if (fields.asMap() == nullptr) refuse("the frame's fields are no mapping");
  Diagnostics diagnostics;
  ClassReferences references(*game_, ClassReferences::ActorIds::taken, diagnostics);
  Lexicon scratch;
  for (const Value::Member& given : *fields.asMap()) {
    const auto found = std::ranges::find(columns_, given.key,
                                         [&](const auto& each) -> auto& { return table_->field(each.first).name; });
    if (found == columns_.end())
      refuse("the frame has the field {} of {}, which this game does not replicate", inQuotes(given.key),
             table_->name());
    const Type& type = table_->field(found->first).type;
    std::vector<std::byte> packed(type.size);
    Decoder(scratch, diagnostics, &references, Limits::ignore).decode({given.value, given.key}, type, packed.data());
  }
  diagnostics.throwIfAny();
}

void ReplicatedColumns::write(Row row, const Value& fields) const {
  Diagnostics none;
  ClassReferences references(*game_, ClassReferences::ActorIds::taken, none);
  Decoder decoder(table_->lexicon(), none, &references, Limits::ignore);
  for (const auto& [column, audience] : columns_) {
    const std::string& name = table_->field(column).name;
    if (const Value* given = fields.find(name)) decoder.decode({*given, name}, *table_, column, row);
  }
}

void ReplicatedColumns::reset(Row row) const {
  for (const auto& [column, audience] : columns_) table_->reset(column, {row, row + 1});
}

ReplicatedFields::ReplicatedFields(const Game& game, Actors& actors, Globals& allGlobals, Seats& seats)
    : globals(game, allGlobals[Module::game]), seatState(game, seats.fields[Module::game]), seats_(&seats) {
  for (ActorTable& table : actors.tables()) {
    ReplicatedColumns& own = classes_.emplace_back(game, table);
    for (const ColumnIndex column : {ActorColumns::health, ActorColumns::maxHealth})
      own.add(column, table.definition().replicatesHealth);
  }
}

void ReplicatedFields::read(Location actor, FrameActor& shown) const {
  const ReplicatedColumns& columns = of(*actor.table);
  if (columns.empty()) return;
  columns.read(actor.row, shown.fields);
  if (!columns.hasAnyForOwner()) return;
  std::optional<Seat> owner = seatHolding(actor.id());
  if (!owner) owner = seatHolding(actor.get(ActorColumns::owner));
  shown.ownerChanged = std::exchange(shown.owner, owner) != owner;
}

/// The seat that possesses the actor or else, as with a driver, for which it was spawned.
std::optional<Seat> ReplicatedFields::seatHolding(ActorId actor) const {
  for (const Column<ActorId> column : {SeatColumns::pawn, SeatColumns::ownPawn}) {
    const auto pawns = seats_->table.array(column);
    const auto found = std::ranges::find(pawns, actor);
    if (actor && found != pawns.end()) return Seat{static_cast<int>(found - pawns.begin())};
  }
  return std::nullopt;
}

}  // namespace troupe::detail
