#include "intake/players.hpp"

#include "actors/refusal.hpp"
#include "intake/level_references.hpp"

namespace troupe::detail {
namespace {

/// As JSON, and packed.
constexpr std::size_t maxMessageBytes = 2048;

Button moved(Button button, bool down) {
  return {down, button.pressed || (down && !button.down), button.released || (!down && button.down)};
}

}  // namespace

Row Players::joinedRow(Seat seat) const {
  if (!seats_->hasJoined(seat)) refuse("seat {} has not joined", seat.index);
  return seats_->rowOf(seat);
}

void Players::apply(const command::Join& command) {
  const Seat seat = command.seat;
  if (seat.index < 0 || seat.index >= game_->seatCount()) {
    refuse("there is no seat {}; the game has {}, as \"seats\" in its game file says", seat.index, game_->seatCount());
  }
  if (seats_->hasJoined(seat)) refuse("seat {} has joined already", seat.index);
  seats_->open(seat);
  if (const ClassInfo* pawn = game_->settings().player.pawn) spawnPawn(seat, actors_->tableOf(*pawn));
  hooks_->callGame("onJoin", &RulesHooks::onJoin, seat);
}

Transform Players::pawnPlace(Seat seat) {
  const auto own = game_->rules(Module::game).hooks.placePawn;
  const auto place = own != nullptr ? own : game_->rules(Module::premade).hooks.placePawn;
  return place != nullptr ? hooks_->runGame("placePawn", [&] { return place(hooks_->context(), seat); }) : Transform{};
}

void Players::spawnPawn(Seat seat, ActorTable& table) {
  const std::string name = fmt::format("player{}", seat.index);
  const Transform place = pawnPlace(seat);
  if (!lifecycle_->admits(table, name)) return;
  const Location pawn = lifecycle_->create(
      table, {.name = name, .position = place.position, .rotation = place.rotation}, timeline_->nextTick());
  seats_->table.set(SeatColumns::pawn, seats_->rowOf(seat), pawn.id());
  seats_->table.set(SeatColumns::ownPawn, seats_->rowOf(seat), pawn.id());
  lifecycle_->construct(pawn);
}

void Players::apply(const command::Leave& command) {
  const Row row = joinedRow(command.seat);
  hooks_->callGame("onLeave", &RulesHooks::onLeave, command.seat);
  actors_->living(seats_->table.get(SeatColumns::ownPawn, row)).actor().destroy();
  Inventory(parts_->inventory()).clear(command.seat);
  seats_->close(command.seat);
}

ColumnIndex Players::inputNamed(std::string_view name) const {
  const auto inputs = seats_->input.fields();
  const Field* found = findByName(inputs, name);
  if (found == nullptr) refuse("there is no input {}{}", inQuotes(name), suggestion(name, namesOf(inputs)));
  return static_cast<ColumnIndex>(found - inputs.data());
}

void Players::apply(const command::Input& command) {
  const Row row = joinedRow(command.seat);
  if (command.set.asMap() == nullptr) refuse("set must be a mapping");
  Table& input = seats_->input;
  Diagnostics diagnostics;
  Decoder decoder(input.lexicon(), diagnostics, nullptr, Limits::apply);
  // Once to check them all, and once to store them.
  for (const bool store : {false, true}) {
    for (const Value::Member& member : *command.set.asMap()) {
      const ColumnIndex column = inputNamed(member.key);
      if (command.set.find(member.key) != &member.value) refuse("{} is given twice", member.key);
      const Entry entry{member.value, member.key};
      if (isButton(input.field(column))) {
        const auto down = ValueReader(diagnostics).boolean(entry);
        if (store) input.set(Column<Button>(column), row, moved(input.get(Column<Button>(column), row), *down));
      } else {
        std::array<std::byte, sizeof(Quat)> packed{};  // The widest type that an input can have.
        decoder.decode(entry, input.field(column).type, packed.data());
        if (store) input.write(column, row, packed.data());
      }
    }
    diagnostics.throwIfAny();
  }
}

void Players::apply(const command::Press& command) {
  const Row row = joinedRow(command.seat);
  const Column<Button> column = inputNamed(command.button);
  if (!isButton(seats_->input.field(column))) refuse("the input {} is not a button", inQuotes(command.button));
  const Button button = seats_->input.get(column, row);
  seats_->input.set(column, row, moved(moved(button, !button.down), button.down));
}

void Players::apply(const command::Message& command) {
  joinedRow(command.seat);
  const RulesDefinition& rules = game_->rules(Module::game);
  const Field* declared = findByName<Field>(rules.messages, command.name);
  if (declared == nullptr) {
    refuse("there is no message {}{}", inQuotes(command.name), suggestion(command.name, namesOf(rules.messages)));
  }
  if (rules.hooks.onMessage == nullptr) refuse("the game has no onMessage hook");
  if (toJson(command.data).size() > maxMessageBytes) refuse("a message can have at most {} bytes", maxMessageBytes);

  std::array<std::byte, maxMessageBytes> packed{};
  Diagnostics diagnostics;
  LevelReferences references(*game_, {}, {}, livingActorsOf(*actors_), diagnostics);
  packInitial(declared->type.members, packed.data(), actors_->lexicon());
  if (!command.data.isNull()) {
    Decoder(actors_->lexicon(), diagnostics, &references, Limits::apply)
        .decode({command.data, declared->name}, declared->type, packed.data());
  }
  diagnostics.throwIfAny();

  events_->note(event::received, {}, [&] {
    return Value::map({{"seat", command.seat.index}, {"name", declared->name}, {"data", command.data}});
  });
  Message message(declared->name, packed.data(), actors_->lexicon());
  hooks_->callGame("onMessage", &RulesHooks::onMessage, command.seat, message);
  // No InputError, since the hook may have changed something.
  if (message.refusal()) events_->warn(event::commandFailed, {}, "message: {}", *message.refusal());
}

}  // namespace troupe::detail
