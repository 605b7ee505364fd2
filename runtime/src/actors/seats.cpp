#include "actors/seats.hpp"

#include "core/text.hpp"
#include "state/decoder.hpp"

#include <fmt/format.h>

#include <troupe/core/error.hpp>

namespace troupe::detail {
namespace {

/// In the order of SeatColumns.
std::vector<Field> seatFields() {
  const Type text = Type::text(Packing<HudText>::size - sizeof(PackedLength));
  const Type bar = Type::structure({{"name", Type(Kind::name)}, {"fraction", Type(Kind::float32)}});
  return {{"joined", Type(Kind::boolean), {}, Section::runtime},
          {"pawn", Type::actor()},
          {"ownPawn", Type::actor()},
          {"camera", Type::actor()},
          {"prompt", text},
          {"message", text},
          {"messageEnds", Type(Kind::int64)},
          {"text", text},
          {"bars", Type::list(bar, (Packing<HudBars>::size - sizeof(PackedLength)) / bar.size)}};
}

}  // namespace

std::vector<Field> inputFields(const Game& game) {
  std::vector<Field> fields{{"move", Type(Kind::vec2)}};
  for (const char* button : {"jump", "sprint", "interact", "fire"}) fields.push_back({button, buttonType()});
  const std::vector<Field>& own = game.rules(Module::game).input;
  fields.insert(fields.end(), own.begin(), own.end());
  return fields;
}

std::optional<ColumnIndex> buttonNamed(std::span<const Field> inputs, std::string_view name) {
  const Field* found = findByName(inputs, name);
  return found != nullptr && isButton(*found) ? std::optional(static_cast<ColumnIndex>(found - inputs.data()))
                                              : std::nullopt;
}

std::string unknownButton(std::span<const Field> inputs, std::string_view name) {
  std::vector<std::string_view> buttons;
  for (const Field& input : inputs) {
    if (isButton(input)) buttons.emplace_back(input.name);
  }
  return fmt::format("the game has no button {}{}", inQuotes(name), suggestion(name, buttons));
}

Type buttonType() {
  const Type flag(Kind::boolean);
  return Type::structure({{"down", flag}, {"pressed", flag}, {"released", flag}});
}

Seats::Seats(State& state, const Game& game)
    : table("seats", seatFields(), state.lexicon()),
      input("input", inputFields(game), state.lexicon()),
      fields(state, game, "seatState", &RulesDefinition::seatState) {
  state.add(table);
  state.add(input);
  for (Table* each : all()) each->reserve(static_cast<Row>(game.seatCount()));
}

bool Seats::hasJoined(Seat seat) const {
  return static_cast<Row>(seat.index) < table.size() && table.get(SeatColumns::joined, static_cast<Row>(seat.index));
}

List<Seat, maxSeats> Seats::joined() const {
  List<Seat, maxSeats> seats;
  for (Seat seat; static_cast<Row>(seat.index) < table.size(); ++seat.index) {
    if (hasJoined(seat)) seats.push_back(seat);
  }
  return seats;
}

Row Seats::rowOf(Seat seat) const {
  if (!hasJoined(seat)) throw Error(fmt::format("seat {} has not joined", seat.index));
  return static_cast<Row>(seat.index);
}

void Seats::open(Seat seat) {
  const auto row = static_cast<Row>(seat.index);
  for (Table* each : all()) {
    while (each->size() <= row) each->appendInitial();
  }
  table.set(SeatColumns::joined, row, true);
}

void Seats::close(Seat seat) {
  const Row row = rowOf(seat);
  for (Table* each : all()) {
    for (std::uint32_t column = 0; column < each->fields().size(); ++column)
      each->reset(ColumnIndex{column}, {row, row + 1});
  }
  Row size = table.size();
  while (size > 0 && !table.get(SeatColumns::joined, size - 1)) --size;
  for (Table* each : all()) each->resize(size);
}

std::optional<Seat> Seats::seatOf(ActorId pawn) const {
  const auto found = std::ranges::find(pawns(), pawn);
  return pawn && found != pawns().end() ? std::optional(Seat{static_cast<int>(found - pawns().begin())}) : std::nullopt;
}

bool Seats::holds(ActorId actor) const {
  return seatOf(actor) || std::ranges::count(table.array(SeatColumns::ownPawn), actor) > 0;
}

void Seats::release(std::span<const ActorId> gone) {
  for (Row row = 0; row < table.size(); ++row) {
    for (const Column<ActorId> column : {SeatColumns::pawn, SeatColumns::ownPawn, SeatColumns::camera}) {
      if (std::ranges::binary_search(gone, table.get(column, row))) table.set(column, row, {});
    }
  }
}

void Seats::clearEdges() {
  if (input.size() == 0) return;
  for (std::uint32_t index = 0; index < input.fields().size(); ++index) {
    if (!isButton(input.fields()[index])) continue;
    const Column<Button> column = ColumnIndex{index};
    for (Row row = 0; row < input.size(); ++row) {
      const Button button = input.get(column, row);
      if (button.pressed || button.released) input.set(column, row, {.down = button.down});
    }
  }
}

}  // namespace troupe::detail
