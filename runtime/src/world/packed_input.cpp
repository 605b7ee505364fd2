#include <troupe/world/packed_input.hpp>

#include "actors/refusal.hpp"
#include "platform/float_mode.hpp"
#include "state/compact_values.hpp"
#include "world/simulation.hpp"

namespace troupe {

using detail::InputFormat;
using detail::InputItem;

PackedInput::PackedInput(const World& world)
    : simulation_(&detail::Simulation::of(world)), format_(&simulation_->players.format) {}

void PackedInput::hold(Input<Button> button, bool down) {
  InputFormat::append(
      bytes_, {down ? InputItem::Verb::hold : InputItem::Verb::release, static_cast<std::size_t>(button.column)});
}

void PackedInput::press(Input<Button> button) {
  InputFormat::append(bytes_, {InputItem::Verb::press, static_cast<std::size_t>(button.column)});
}

void PackedInput::setPacked(detail::ColumnIndex column, const std::byte* packed) {
  const auto index = static_cast<std::size_t>(column);
  const std::string_view value(reinterpret_cast<const char*>(packed), format_->inputs[index].type.size);
  InputFormat::append(bytes_, {InputItem::Verb::set, index, value});
}

void PackedInput::sendPacked(Name name, const std::byte* packed) {
  const std::size_t index = format_->messageNamed(name.text());
  message_.clear();
  appendCompact(message_, format_->messages[index].type, packed, names_);
  InputFormat::append(bytes_, {InputItem::Verb::send, index, message_});
}

void PackedInput::add(const Command& command) {
  const detail::StandardFloatMode floatMode;
  if (const auto* input = std::get_if<command::Input>(&command)) return appendItems(bytes_, *input, *format_, names_);
  if (const auto* button = std::get_if<command::Press>(&command)) return appendItems(bytes_, *button, *format_);
  const auto* message = std::get_if<command::Message>(&command);
  if (message == nullptr)
    detail::refuse("a seat can do only input, press and message, and not {}", detail::verbs[command.index()]);
  const detail::Field& declared = format_->messages[format_->messageNamed(message->name)];
  sendPacked(declared.name,
             messageFrom(message->data, declared, simulation_->game, simulation_->actors, names_).data());
}

void PackedInput::clear() {
  constexpr std::size_t namesToKeep = 256;
  bytes_.clear();
  if (names_.size() > namesToKeep) names_ = {};
}

}  // namespace troupe
