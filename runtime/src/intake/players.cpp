#include "intake/players.hpp"

#include "actors/refusal.hpp"
#include "state/encoder.hpp"
#include "state/soundness.hpp"

namespace troupe::detail {
namespace {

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

void Players::apply(const command::Input& command) {
  joinedRow(command.seat);
  items_.clear();
  appendItems(items_, command, format, actors_->lexicon());
  applyItems(command.seat);
}

void Players::apply(const command::Press& command) {
  joinedRow(command.seat);
  items_.clear();
  appendItems(items_, command, format);
  applyItems(command.seat);
}

void Players::applyItems(Seat seat) {
  format.forEach(items_, [&](const InputItem& item) { apply(seat, item); });
}

void Players::apply(const command::Message& command) {
  joinedRow(command.seat);
  const Field& message = format.messages[format.messageNamed(command.name)];
  deliver(command.seat, message, messageFrom(command.data, message, *game_, *actors_, actors_->lexicon()));
}

void Players::apply(Seat seat, const InputItem& item) {
  using enum InputItem::Verb;
  const Row row = joinedRow(seat);
  Table& input = seats_->input;
  if (item.verb == send) {
    const Field& message = format.messages[item.index];
    deliver(seat, message, messageFrom(item, message, *game_, *actors_));
  } else if (item.verb == set) {
    const Field& field = format.inputs[item.index];
    const auto* packed = reinterpret_cast<const std::byte*>(item.value.data());
    if (!isSound(field.type, packed, input.lexicon()) || !isWithinLimits(field.type, packed))
      refuse("{} was given a value that it cannot have", field.name);
    input.write(item.column(), row, packed);
  } else {
    const Column<Button> column = item.column();
    const Button was = input.get(column, row);
    input.set(column, row, item.verb == press ? moved(moved(was, !was.down), was.down) : moved(was, item.verb == hold));
  }
}

void Players::deliver(Seat seat, const Field& message, const MessageBytes& packed) {
  if (game_->rules(Module::game).hooks.onMessage == nullptr) refuse("the game has no onMessage hook");
  events_->note(event::received, {}, [&] {
    const Encoder encoder = actors_->encoder();
    return Value::map(
        {{"seat", seat.index}, {"name", message.name}, {"data", encoder.encode(message.type, packed.data())}});
  });
  Message received(message.name, packed.data(), actors_->lexicon());
  hooks_->callGame("onMessage", &RulesHooks::onMessage, seat, received);
  // No InputError, since the hook may have changed something.
  if (received.refusal()) events_->warn(event::commandFailed, {}, "message: {}", *received.refusal());
}

}  // namespace troupe::detail
