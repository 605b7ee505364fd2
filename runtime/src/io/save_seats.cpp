#include "io/save_seats.hpp"

#include "io/key_reader.hpp"

namespace troupe::detail {
namespace {

/// The tables that a seat has besides its own, each under a key.
std::array<std::pair<std::string_view, Table*>, 3> partsOfSeat(Seats& seats) {
  return {
      {{"input", &seats.input}, {"state", &seats.fields[Module::game]}, {"premade", &seats.fields[Module::premade]}}};
}

}  // namespace

Value seatsValue(Seats& seats, const Encoder& encoder) {
  Value::List values;
  for (const Seat seat : seats.joined()) {
    const Row row = seats.rowOf(seat);
    Value& value = values.emplace_back(Value::map({{"seat", seat.index}, {"inventory", Value::map({})}}));
    for (Value::Member& member : encoder.encodeSection(seats.table, Section::state, row)) {
      value[member.key] = member.value == Value("") ? Value() : std::move(member.value);
    }
    for (const auto& [key, table] : partsOfSeat(seats)) value[key] = encoder.encodeSection(*table, Section::state, row);
  }
  return values;
}

void restoreSeat(const Value& value, const Game& game, Seats& seats, Decoder& decoder, Diagnostics& diagnostics) {
  const KeyReader keys({value, "a seat"}, diagnostics, {"seat"},
                       {"inventory", "pawn", "ownPawn", "camera", "prompt", "message", "messageEnds", "text", "bars",
                        "input", "state", "premade"});
  const auto index = keys.integer("seat", 0, game.seatCount() - 1);
  if (!index) return;
  const Seat seat{static_cast<int>(*index)};
  if (seats.hasJoined(seat)) diagnostics.error(value.origin, "seat {} is listed twice", seat.index);
  seats.open(seat);
  const Row row = seats.rowOf(seat);
  if (const auto inventory = keys.entry("inventory")) keys.values().mapping(*inventory, {}, {});
  for (std::uint32_t column = 0; column < seats.table.fields().size(); ++column) {
    const auto entry = keys.entry(seats.table.fields()[column].name);
    if (entry && !entry->value.isNull()) decoder.decode(*entry, seats.table, ColumnIndex{column}, row);
  }
  for (const auto& [key, table] : partsOfSeat(seats)) {
    if (const auto entry = keys.entry(key)) decoder.decodeSection(*entry, Section::state, *table, row);
  }
}

}  // namespace troupe::detail
