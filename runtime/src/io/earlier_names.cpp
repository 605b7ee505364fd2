#include "io/earlier_names.hpp"

#include "state/decoder.hpp"

namespace troupe::detail {

Value withTodaysNames(Value value, const Type& type, const Game& game) {
  if (type.kind == Kind::structure && value.asMap() != nullptr) {
    for (Value::Member& member : *value.asMap()) {
      if (const auto* field = findByName<Field>(type.members, member.key))
        member = {field->name, withTodaysNames(std::move(member.value), field->type, game)};
    }
  }
  if (type.kind == Kind::list && value.asList() != nullptr) {
    for (Value& item : *value.asList()) item = withTodaysNames(std::move(item), type.item(), game);
  }
  const std::string* word = value.asText();
  if (word == nullptr) return value;
  if (const auto* known = findByName<Named>(type.values, *word)) return known->name;

  // An actor's label may begin with its class.
  const std::size_t end = type.kind == Kind::actorClass ? word->size() : word->find('#');
  const bool hasClass = (type.kind == Kind::actorClass || type.kind == Kind::actor) && end != std::string::npos;
  const Game::Class* actorClass = hasClass ? game.findClass(word->substr(0, end)) : nullptr;
  return actorClass != nullptr ? Value(actorClass->name + word->substr(end)) : value;
}

}  // namespace troupe::detail
