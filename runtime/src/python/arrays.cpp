#include "python/arrays.hpp"

#include "actors/refusal.hpp"
#include "intake/level_references.hpp"
#include "io/item_check.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

const ClassInfo& classNamed(const Game& game, const std::string& name) {
  const Game::Class* found = game.findClass(name);
  if (found == nullptr) refuse("{}", unknownClass(game, name));
  return *found->info;
}

ColumnIndex columnNamed(const Table& table, const std::string& name) {
  const Field* found = findByName(table.fields(), name);
  if (found == nullptr)
    refuse("{} has no field {}{}", table.name(), inQuotes(name), suggestion(name, namesOf(table.fields())));
  return static_cast<ColumnIndex>(found - table.fields().data());
}

/// One field of a class, and where its subclasses have it.
class ActorField {
 public:
  ActorField(const World& world, const ClassInfo& base, const std::string& name) {
    Actors& actors = Internals::of(world).actors;
    field_ = &actors.tableOf(base).field(columnNamed(actors.tableOf(base), name));
    columns_.resize(actors.tables().size());
    // Every class has those that come first.
    const bool isOfAll = field_->section == Section::actor;
    for (const ActorTable* table : actors.tablesOf(isOfAll ? nullptr : &base))
      columns_[table->index()] = columnNamed(*table, name);
  }

  const Field& field() const { return *field_; }
  std::optional<ColumnIndex> in(const ActorTable& table) const { return columns_[table.index()]; }

 private:
  const Field* field_;
  std::vector<std::optional<ColumnIndex>> columns_;
};

void listLiving(const World& world, const ClassInfo& base, std::vector<Location>& living) {
  living.clear();
  for (ActorTable* table : Internals::of(world).actors.tablesOf(&base)) {
    const auto earlier = std::ssize(living);
    for (Location actor{table, 0}; actor.row < table->size(); ++actor.row) {
      if (actor.alive()) living.push_back(actor);
    }
    std::ranges::inplace_merge(living, living.begin() + earlier, {}, &Location::id);
  }
}

/// Has `fill(world, cells)` write the zeroed cells of each world. Without `rows`, a world has one.
template <class Fill>
Array gather(Worlds worlds, const Field& field, std::optional<std::size_t> rows, Fill fill) {
  std::optional<Array> array = arrayFor(field.type);
  if (!array) refuse("{} is not made of numbers, so only a single world can give it", field.name);
  if (rows) array->shape.insert(array->shape.begin(), *rows);
  array->shape.insert(array->shape.begin(), worlds.size());
  const std::size_t each = rows.value_or(1) * field.type.size;
  array->bytes.resize(worlds.size() * each);
  for (std::size_t index = 0; index < worlds.size(); ++index)
    fill(*worlds[index], reinterpret_cast<std::byte*>(array->bytes.data()) + index * each);
  return std::move(*array);
}

template <class Fill>
Array gatherSeats(Worlds worlds, const Field& field, std::size_t seats, Fill fill) {
  return gather(worlds, field, seats, [&](const World& world, std::byte* cell) {
    const StateView& view = Internals::of(world);
    for (Seat seat; std::cmp_less(seat.index, seats); ++seat.index, cell += field.type.size) {
      if (view.seats.hasJoined(seat)) fill(world, seat, cell);
    }
  });
}

void putCount(std::byte* cell, std::int32_t count) { std::memcpy(cell, &count, sizeof count); }

}  // namespace

std::optional<Array> arrayFor(const Type& type) {
  if (type.optional) return std::nullopt;
  if (type.floatCount() > 0) return Array{"float32", {type.floatCount()}};
  switch (type.kind) {
    case Kind::boolean: return Array{"bool"};
    case Kind::enumeration: return Array{"uint8"};
    case Kind::int32: return Array{"int32"};
    case Kind::int64:
    case Kind::actor: return Array{"int64"};
    case Kind::float32: return Array{"float32"};
    default: return std::nullopt;
  }
}

Array columnOf(Worlds worlds, const std::string& className, const std::string& field, std::optional<std::size_t> rows) {
  const ClassInfo& base = classNamed(worlds[0]->game(), className);
  const ActorField wanted(*worlds[0], base, field);
  std::vector<Location> living;
  std::size_t most = 0;
  for (const World* world : rows ? Worlds() : worlds) {
    listLiving(*world, base, living);
    most = std::max(most, living.size());
  }
  return gather(worlds, wanted.field(), rows.value_or(most), [&](const World& world, std::byte* cell) {
    listLiving(world, base, living);
    for (const auto [table, row] : std::span(living).first(std::min(living.size(), rows.value_or(most))))
      table->read(*wanted.in(*table), row, std::exchange(cell, cell + wanted.field().type.size));
  });
}

Array countOf(Worlds worlds, const std::string& className) {
  const ClassInfo& base = classNamed(worlds[0]->game(), className);
  std::vector<Location> living;
  return gather(worlds, {"count", Type(Kind::int32)}, std::nullopt, [&](const World& world, std::byte* cell) {
    listLiving(world, base, living);
    putCount(cell, static_cast<std::int32_t>(living.size()));
  });
}

Array pawnFieldOf(Worlds worlds, const std::string& field, std::size_t seats) {
  const ClassInfo* pawnClass = worlds[0]->game().settings().player.pawn;
  if (pawnClass == nullptr) refuse("the game has no pawns");
  const ActorField wanted(*worlds[0], *pawnClass, field);
  return gatherSeats(worlds, wanted.field(), seats, [&](const World& world, Seat seat, std::byte* cell) {
    const StateView& view = Internals::of(world);
    const Location pawn = view.actors.living(view.seats.pawns()[view.seats.rowOf(seat)]);
    if (const auto column = pawn ? wanted.in(*pawn.table) : std::nullopt) pawn.table->read(*column, pawn.row, cell);
  });
}

Array seatFieldOf(Worlds worlds, const std::string& field, std::size_t seats) {
  const Table& first = Internals::of(*worlds[0]).seats.fields[Module::game];
  const ColumnIndex column = columnNamed(first, field);
  return gatherSeats(worlds, first.field(column), seats, [&](const World& world, Seat seat, std::byte* cell) {
    Seats& all = Internals::of(world).seats;
    all.fields[Module::game].read(column, all.rowOf(seat), cell);
  });
}

Array itemCountOf(Worlds worlds, const std::string& item, std::size_t seats) {
  return gatherSeats(worlds, {"count", Type(Kind::int32)}, seats, [&](const World& world, Seat seat, std::byte* cell) {
    putCount(cell, world.inventory().count(seat, Name(item)));
  });
}

Array globalOf(Worlds worlds, const std::string& name) {
  const Table& first = Internals::of(*worlds[0]).globals[Module::game];
  const ColumnIndex column = columnNamed(first, name);
  return gather(worlds, first.field(column), std::nullopt, [&](const World& world, std::byte* cell) {
    Internals::of(world).globals[Module::game].read(column, 0, cell);
  });
}

std::string doubtOfItem(const Game& game, const std::string& item) {
  const std::vector<Problem> doubts = undeclaredItem(item, game);
  return doubts.empty() ? "" : doubts.front().message;
}

std::optional<std::string> columnAsJson(const World& world, const std::string& className, const std::string& field) {
  const ClassInfo& base = classNamed(world.game(), className);
  const ActorField wanted(world, base, field);
  if (arrayFor(wanted.field().type)) return std::nullopt;
  std::vector<Location> living;
  listLiving(world, base, living);
  const Encoder encoder = Internals::of(world).actors.encoder();
  Value::List values;
  for (const auto [table, row] : living) values.push_back(encoder.encode(*table, *wanted.in(*table), row));
  return toJson(values);
}

}  // namespace troupe::detail
