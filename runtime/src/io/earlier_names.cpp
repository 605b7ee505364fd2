#include "io/earlier_names.hpp"

#include "state/decoder.hpp"
#include "state/leaves.hpp"

namespace troupe::detail {
namespace {

Name earlierClassName(Name today, const Game& game, const Value& earlierClasses) {
  const Game::Class* known = game.findClass(today.text());
  if (known == nullptr) return today;
  for (const std::string& earlier : known->info->definition().renamedFrom) {
    if (earlierClasses.find(earlier) != nullptr) return earlier;
  }
  return today;
}

}  // namespace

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
  if (const auto* known = findByName<Named>(type.choices(), *word)) return known->name;

  // An actor's label may begin with its class.
  const std::size_t end = type.kind == Kind::actorClass ? word->size() : word->find('#');
  const bool hasClass = (type.kind == Kind::actorClass || type.kind == Kind::actor) && end != std::string::npos;
  const Game::Class* actorClass = hasClass ? game.findClass(word->substr(0, end)) : nullptr;
  return actorClass != nullptr ? Value(actorClass->name + word->substr(end)) : value;
}

std::vector<std::uint64_t> earlierDigestsOf(const State::Entry& column, const Game& game, const Value& earlierClasses) {
  const Field& field = column.table->field(column.column);
  if (!canHold(field.type, {Kind::name, Kind::actorClass})) return {};
  Lexicon lexicon = column.table->lexicon().fork();
  std::vector<std::uint64_t> digests;
  std::vector<std::byte> packed(field.type.size);
  for (std::size_t generation = 0, generations = 1; generation < generations; ++generation) {
    const auto rename = [&](const Type& type, std::byte* leaf) {
      if (type.kind != Kind::name && type.kind != Kind::actorClass) return;
      Name name = Packing<Name>::read(leaf, lexicon);
      if (type.kind == Kind::actorClass) name = earlierClassName(name, game, earlierClasses);
      if (const auto* item = findByName<Named>(type.choices(), name.text())) {
        generations = std::max(generations, item->renamedFrom.size() + 1);  // The last keeps today's names.
        if (generation < item->renamedFrom.size()) name = item->renamedFrom[generation];
      }
      Packing<Name>::write(leaf, name, lexicon);
    };
    Table renamed("", {field}, lexicon);
    for (Row row = 0; row < column.table->size(); ++row) {
      column.table->read(column.column, row, packed.data());
      forEachLeaf(field.type, packed.data(), rename);
      renamed.append(packed);
    }
    digests.push_back(renamed.digest(ColumnIndex{0}));
  }
  return digests;
}

}  // namespace troupe::detail
