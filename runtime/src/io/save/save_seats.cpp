#include "io/save/save_seats.hpp"

#include <map>

#include "io/key_reader.hpp"
#include "parts/stacks.hpp"

namespace troupe::detail {
namespace {

/// The tables that a seat has besides its own, each under a key.
std::array<std::pair<std::string_view, Table*>, 3> tablesOfSeat(Seats& seats) {
  return {
      {{"input", &seats.input}, {"state", &seats.fields[Module::game]}, {"premade", &seats.fields[Module::premade]}}};
}

/// The slots are restored with the parts. The totals say the same, unless a host has edited them; then they count.
void restoreInventory(const Entry& totals, const PartSite& inventory, Seat seat, Diagnostics& diagnostics) {
  const ValueReader read(diagnostics);
  const Stacks stacks(inventory, seat);
  std::map<std::string_view, const Value::Member*> wanted;
  for (const Value::Member& member : *totals.value.asMap()) {
    if (member.key.empty() || !isValidName(member.key))
      return diagnostics.error(member.keyOrigin, "an item needs a name");
    if (!read.integer({member.value, member.key, &totals}, 0, INT32_MAX)) return;
    if (!wanted.emplace(itemToday(inventory, member.key).text(), &member).second)
      diagnostics.error(member.keyOrigin, "{} is given twice", inQuotes(member.key));
  }
  const auto countOf = [&](Name item) {
    return wanted.contains(item.text()) ? static_cast<int>(*wanted[item.text()]->value.toInteger()) : 0;
  };
  for (const auto [item, count] : stacks.totals()) stacks.remove(item, std::max(count - countOf(item), 0));
  for (const auto& [item, member] : wanted) {
    const int missing = countOf(item) - stacks.count(item);
    if (missing > stacks.room(item)) {
      diagnostics.error(member->keyOrigin, "seat {} has no room for {} of its {}", seat.index,
                        missing - stacks.room(item), item);
    }
    stacks.add(item, std::min(missing, stacks.room(item)));
  }
}

}  // namespace

Value inventoryValue(const StateView& world, Seat seat) {
  const PartSite inventory = world.parts.inventory();
  Value::Map items;
  for (const auto [item, count] : Stacks(inventory, seat).totals()) items.push_back({std::string(item.text()), count});
  return items;
}

Value seatsValue(const StateView& world, const Encoder& encoder) {
  Seats& seats = world.seats;
  Value::List values;
  for (const Seat seat : seats.joined()) {
    const Row row = seats.rowOf(seat);
    Value& value = values.emplace_back(Value::map({{"seat", seat.index}, {"inventory", inventoryValue(world, seat)}}));
    for (Value::Member& member : encoder.encodeSection(seats.table, Section::state, row)) {
      value[member.key] = member.value == Value("") ? Value() : std::move(member.value);
    }
    for (const auto& [key, table] : tablesOfSeat(seats))
      value[key] = encoder.encodeSection(*table, Section::state, row);
  }
  return values;
}

Value joinedValue(const StateView& world) {
  Value::List values;
  for (const Seat seat : world.seats.joined()) {
    Value& value = values.emplace_back(Value::map({{"seat", seat.index}}));
    if (const ActorId pawn = world.seats.table.get(SeatColumns::ownPawn, world.seats.rowOf(seat)))
      value["pawn"] = static_cast<std::int64_t>(pawn.value);
  }
  return values;
}

void dismissMissingSeats(const Entry& joined, const StateView& world, Diagnostics& diagnostics) {
  const PartSite inventory = world.parts.inventory();
  for (const Value& value : ValueReader(diagnostics).list(joined)) {
    const KeyReader keys({value, "a seat"}, diagnostics, {"seat"}, {"pawn"});
    const auto index = keys.integer("seat", 0, maxSeats - 1);
    const Seat seat{static_cast<int>(index.value_or(0))};
    if (!index || world.seats.hasJoined(seat)) continue;
    if (seat.index < settingsOf<Inventory>(inventory).owners) Stacks(inventory, seat).clear();
    const ActorId pawn{static_cast<std::uint64_t>(keys.integer("pawn", 1, INT64_MAX).value_or(0))};
    if (!world.seats.holds(pawn)) world.actors.living(pawn).actor().destroy();
  }
}

void restoreSeat(const Value& value, const StateView& world, Decoder& decoder, Diagnostics& diagnostics) {
  Seats& seats = world.seats;
  const KeyReader keys({value, "a seat"}, diagnostics, {"seat"},
                       {"inventory", "pawn", "ownPawn", "camera", "prompt", "message", "messageEnds", "text", "bars",
                        "input", "state", "premade"});
  const auto index = keys.integer("seat", 0, world.game.seatCount() - 1);
  if (!index) return;
  const Seat seat{static_cast<int>(*index)};
  if (seats.hasJoined(seat)) diagnostics.error(value.origin, "seat {} is listed twice", seat.index);
  seats.open(seat);
  const Row row = seats.rowOf(seat);
  if (const Value& items = keys.mapping("inventory"); !items.isNull() && diagnostics.ok())
    restoreInventory(*keys.entry("inventory"), world.parts.inventory(), seat, diagnostics);
  for (std::uint32_t column = 0; column < seats.table.fields().size(); ++column) {
    const auto entry = keys.entry(seats.table.fields()[column].name);
    if (entry && !entry->value.isNull()) decoder.decode(*entry, seats.table, ColumnIndex{column}, row);
  }
  for (const auto& [key, table] : tablesOfSeat(seats)) {
    if (const auto entry = keys.entry(key)) decoder.decodeSection(*entry, Section::state, *table, row);
  }
}

}  // namespace troupe::detail
