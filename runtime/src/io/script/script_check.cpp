#include "io/script/script_check.hpp"

#include "actors/seats.hpp"
#include "core/text.hpp"
#include "state/decoder.hpp"

namespace troupe::detail {
namespace {

class SeatCommandCheck {
 public:
  SeatCommandCheck(const Game& game, Diagnostics& diagnostics)
      : inputs_(inputFields(game)), messages_(game.rules(Module::game).messages), diagnostics_(&diagnostics) {}

  void check(const Value& command) {
    const Value& verb = *command.find("do");
    if (verb == "input") checkInputs(*command.find("set"));
    if (verb == "press") checkButton(*command.find("button"));
    if (verb == "message") checkMessage(*command.find("name"), command.find("data"));
  }

 private:
  void checkInputs(const Value& set) {
    for (const auto& [name, value, origin] : membersIn(set)) {
      const Field* input = find("input", inputs_, name, origin);
      if (input == nullptr) continue;
      isButton(*input) ? void(ValueReader(*diagnostics_).boolean({value, name})) : checkValue(value, *input);
    }
  }

  void checkButton(const Value& name) {
    if (!buttonNamed(inputs_, *name.asText()))
      diagnostics_->error(name.origin, "{}", unknownButton(inputs_, *name.asText()));
  }

  void checkMessage(const Value& name, const Value* data) {
    const Field* message = find("message", messages_, *name.asText(), name.origin);
    if (message != nullptr && data != nullptr) checkValue(*data, *message);
  }

  const Field* find(std::string_view what, std::span<const Field> known, std::string_view name, Origin origin) {
    const Field* found = findByName(known, name);
    if (found == nullptr)
      diagnostics_->error(origin, "there is no {} {}{}", what, inQuotes(name), suggestion(name, namesOf(known)));
    return found;
  }

  void checkValue(const Value& value, const Field& field) {
    std::vector<std::byte> packed(field.type.size);
    Decoder(lexicon_, *diagnostics_, nullptr, Limits::apply).decode({value, field.name}, field.type, packed.data());
  }

  std::vector<Field> inputs_;
  std::span<const Field> messages_;
  Diagnostics* diagnostics_;
  Lexicon lexicon_;
};

}  // namespace

std::vector<Problem> foreseenRefusals(const Document& script, const Game& game) {
  Diagnostics diagnostics(script.source.get());
  SeatCommandCheck commands(game, diagnostics);
  for (const Value& command : *script.root.find("commands")->asList()) commands.check(command);
  return diagnostics.problems();
}

}  // namespace troupe::detail
