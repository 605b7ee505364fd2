#include "intake/packed/packed_commands.hpp"

#include "actors/class_references.hpp"
#include "actors/refusal.hpp"
#include "actors/seats.hpp"
#include "intake/level_references.hpp"
#include "state/compact_values.hpp"
#include "state/encoder.hpp"
#include "state/leaves.hpp"

namespace troupe::detail {
namespace {

void requireShortNames(const Field& message, const MessageBytes& packed, const Lexicon& lexicon) {
  std::size_t size = 0;
  forEachLeaf(message.type, packed.data(), [&](const Type& type, const std::byte* leaf) {
    if (type.kind == Kind::name) size += Packing<Name>::read(leaf, lexicon).text().size();
  });
  if (size > maxMessageBytes) refuse("the names in a message can have at most {} bytes", maxMessageBytes);
}

MessageBytes readFields(const InputItem& item, const Field& field, Lexicon& lexicon, References& references) {
  MessageBytes packed{};
  ByteReader in(item.value, "the packed input");
  readCompact(in, field, packed.data(), lexicon, references);
  in.requireEnd();
  return packed;
}

}  // namespace

void appendItems(std::string& bytes, const command::Input& command, const InputFormat& format, Lexicon& lexicon) {
  using enum InputItem::Verb;
  if (command.set.asMap() == nullptr) refuse("set must be a mapping");
  Diagnostics diagnostics;
  Decoder decoder(lexicon, diagnostics, nullptr, Limits::apply);
  // Once to check them all, and once to append them.
  for (const bool append : {false, true}) {
    for (const Value::Member& member : *command.set.asMap()) {
      const std::size_t index = format.inputNamed(member.key);
      if (command.set.find(member.key) != &member.value) refuse("{} is given twice", member.key);
      const Entry entry{member.value, member.key};
      const Field& input = format.inputs[index];
      if (isButton(input)) {
        const auto down = ValueReader(diagnostics).boolean(entry);
        if (append) InputFormat::append(bytes, {*down ? hold : release, index});
      } else {
        InputBytes packed{};
        decoder.decode(entry, input.type, packed.data());
        if (append) InputFormat::append(bytes, {set, index, bytesOf(packed).substr(0, input.type.size)});
      }
    }
    diagnostics.throwIfAny();
  }
}

void appendItems(std::string& bytes, const command::Press& command, const InputFormat& format) {
  InputFormat::append(bytes, {InputItem::Verb::press, format.buttonNamed(command.button)});
}

MessageBytes messageFrom(const Value& data, const Field& message, const Game& game, Actors& actors, Lexicon& lexicon) {
  MessageBytes packed{};
  Diagnostics diagnostics;
  LevelReferences references(game, {}, {}, livingActorsOf(actors), diagnostics);
  packInitial(message.type.members, packed.data(), lexicon);
  if (!data.isNull())
    Decoder(lexicon, diagnostics, &references, Limits::apply).decode({data, message.name}, message.type, packed.data());
  diagnostics.throwIfAny();
  requireShortNames(message, packed, lexicon);
  return packed;
}

MessageBytes messageFrom(const InputItem& item, const Field& message, const Game& game, Actors& actors) {
  Diagnostics diagnostics;
  LevelReferences references(game, {}, {}, livingActorsOf(actors), diagnostics);
  const MessageBytes packed = readFields(item, message, actors.lexicon(), references);
  diagnostics.throwIfAny();
  requireShortNames(message, packed, actors.lexicon());
  return packed;
}

Command commandFor(Seat seat, const InputItem& item, const InputFormat& format, const Game& game) {
  using enum InputItem::Verb;
  const Field& field = (item.verb == send ? format.messages : format.inputs)[item.index];
  if (item.verb == press) return command::Press{seat, field.name};
  if (item.verb == hold || item.verb == release)
    return command::Input{seat, Value::map({{field.name, item.verb == hold}})};

  Lexicon lexicon;
  Diagnostics none;
  ClassReferences references(game, ClassReferences::ActorIds::taken, none);
  Value value = Encoder(lexicon).encode(field.type, readFields(item, field, lexicon, references).data());
  if (item.verb == send) return command::Message{seat, field.name, std::move(value)};
  return command::Input{seat, Value::map({{field.name, std::move(value)}})};
}

}  // namespace troupe::detail
