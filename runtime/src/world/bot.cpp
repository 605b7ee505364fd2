#include <bit>
#include <troupe/world/bot.hpp>

#include "platform/float_mode.hpp"
#include "state/decoder.hpp"
#include "world/simulation.hpp"

namespace troupe {

BotContext::BotContext(detail::Simulation& simulation, Seat seat, std::uint64_t seed)
    : Queries(simulation, simulation.game.stepRate()),
      seat_(seat),
      rng_(detail::hashOf(std::array{seed, static_cast<std::uint64_t>(seat.index)})) {}

/// Only what differs is sent, which keeps a replay small.
void BotContext::change(detail::ColumnIndex column, Value value, bool differs) {
  const std::string& name = simulation().seats.input.field(column).name;
  std::erase_if(changes_, [&](const Value::Member& earlier) { return earlier.key == name; });
  if (differs || !onlyChanges_) changes_.push_back({name, std::move(value)});
}

void BotContext::setPacked(detail::ColumnIndex column, const std::byte* packed) {
  const detail::Table& inputs = simulation().seats.input;
  const detail::Encoder encoder = simulation().actors.encoder();
  const Value value = encoder.encode(inputs.field(column).type, packed);
  change(column, value, value != encoder.encode(inputs, column, rowOf(seat_)));
}

void BotContext::hold(Input<Button> button, bool down) {
  change(button.column, down, input(seat_, button).down != down);
}

void BotContext::press(Input<Button> button) {
  others_.emplace_back(command::Press{seat_, simulation().seats.input.field(button.column).name});
}

void BotContext::sendPacked(Name name, const std::byte* packed) {
  const auto* declared = findByName<detail::Field>(game().rules(detail::Module::game).messages, name.text());
  others_.emplace_back(
      command::Message{seat_, declared->name, simulation().actors.encoder().encode(declared->type, packed)});
}

void BotContext::play(std::vector<Command>& commands, bool onlyChanges) {
  if (!hasJoined(seat_)) return void(commands.emplace_back(command::Join{seat_}));
  const auto own = game().rules(detail::Module::game).hooks.playBot;
  const auto hook = own != nullptr ? own : game().rules(detail::Module::premade).hooks.playBot;
  onlyChanges_ = onlyChanges;
  changes_.clear();
  others_.clear();
  try {
    const detail::RunningHook running(simulation().hooks.running, {}, "playBot");
    const detail::BusyWorld busy(simulation());
    if (hook != nullptr) hook(*this);
  } catch (...) {
    throw StepError(now() + 1, fmt::format("in playBot of seat {}: {}", seat_.index, detail::currentCause()));
  }
  if (!changes_.empty()) commands.emplace_back(command::Input{seat_, changes_});
  commands.insert(commands.end(), others_.begin(), others_.end());
}

Bots::Bots(World& world, std::uint64_t seed) : world_(&world), seed_(seed) {}

Bots::Bots(World& world, const Bots& others) : Bots(world, others.seed_) {
  for (const BotContext& other : others.bots_) {
    add(other.seat_);
    bots_.back().rng_ = Rng(std::bit_cast<std::array<std::uint32_t, 4>>(other.rng_));
    bots_.back().memory_ = other.memory_;
  }
}

void Bots::add(Seat seat) {
  if (seat.index < 0 || seat.index >= world_->game().seatCount())
    throw Error(fmt::format("there is no seat {} for a bot; the game has {}", seat.index, world_->game().seatCount()));
  if (std::ranges::count(bots_, seat, &BotContext::seat) > 0)
    throw Error(fmt::format("seat {} has a bot already", seat.index));
  bots_.emplace_back(detail::Simulation::of(*world_), seat, seed_);
}

void Bots::play(bool onlyChanges) {
  const detail::StandardFloatMode floatMode;
  detail::Simulation::of(*world_).requireWhole();
  commands_.clear();
  for (BotContext& bot : bots_) bot.play(commands_, onlyChanges);
}

std::span<const Command> Bots::playNext() {
  play(false);
  return commands_;
}

std::span<const Command> Bots::submitNext() {
  play(true);
  for (const Command& command : commands_) world_->submit(command);
  return commands_;
}

}  // namespace troupe
