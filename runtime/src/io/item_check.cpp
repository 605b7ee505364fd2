#include "io/item_check.hpp"

#include <set>
#include <troupe/parts/inventory.hpp>

#include "core/text.hpp"
#include "parts/declarations.hpp"
#include "state/decoder.hpp"

namespace troupe::detail {
namespace {

class ItemCheck {
 public:
  ItemCheck(const Game& game, const Source* source) : game_(&game), diagnostics_(source) {
    const auto* inventory = findByName<Field>(game.rules(Module::game).parts, Inventory::type);
    if (inventory != nullptr && isPart<Inventory>(*inventory))
      items_ = namesIn("items", static_cast<const RulesOf<Inventory>&>(*inventory->type.meaning).settings.items);
  }

  bool isNeeded() const { return !items_.empty(); }
  std::vector<Problem> problems() const { return diagnostics_.problems(); }

  void checkItem(std::string_view item, Origin origin) {
    if (item.empty() || findByName<Named>(items_, item) != nullptr || diagnostics_.full()) return;
    diagnostics_.error(origin, "the game file declares no item {}{}", inQuotes(item),
                       suggestion(item, namesOf(items_)));
  }

  /// What has no place in the file is blamed on `otherwise`.
  void checkValue(const Value& value, const Type& type, Origin otherwise = {}) {
    if (type.isItemName() && value.asText() != nullptr)
      checkItem(*value.asText(), value.origin.offset != Origin::nowhere ? value.origin : otherwise);
    if (type.kind == Kind::structure) checkFields(value, type.members, otherwise);
    if (type.kind != Kind::list || value.asList() == nullptr) return;
    for (const Value& item : *value.asList()) checkValue(item, type.item(), otherwise);
  }

  void checkFields(const Value& mapping, std::span<const Field> fields, Origin otherwise = {}) {
    for (const Value::Member& member : membersIn(mapping)) {
      if (const Field* field = findByName(fields, member.key)) checkValue(member.value, field->type, otherwise);
    }
  }

  /// The defaults of its class too, at the first of its actors.
  void checkActor(const LevelActor& actor) {
    const Game::Class* actorClass = game_->findClass(actor.actorClass.text);
    if (actorClass == nullptr) return;
    const std::vector<Field>& fields = actorClass->info->definition().fields;
    checkFields(actor.props, fields);
    if (!seen_.insert(actorClass).second) return;
    for (const Field& field : fields) checkValue(field.initial, field.type, actor.actorClass.origin);
  }

  /// Of an actor whose class only the run will tell.
  void checkFieldsOfAnyClass(const Value& mapping) {
    for (const Game::Class& actorClass : game_->classes()) checkFields(mapping, actorClass.info->definition().fields);
  }

 private:
  const Game* game_;
  Diagnostics diagnostics_;
  std::vector<Named> items_;
  std::set<const Game::Class*> seen_;
};

}  // namespace

std::vector<Problem> undeclaredItem(std::string_view item, const Game& game) {
  ItemCheck check(game, nullptr);
  if (check.isNeeded()) check.checkItem(item, {});
  return check.problems();
}

std::vector<Problem> undeclaredItems(const Level& level, const Game& game) {
  ItemCheck check(game, level.source.get());
  if (!check.isNeeded()) return {};
  for (const LevelActor& actor : level.actors) check.checkActor(actor);
  check.checkFields(level.globals, game.rules(Module::game).globals);
  return check.problems();
}

std::vector<Problem> undeclaredItems(const Script& script, const Source* source, const Game& game) {
  ItemCheck check(game, source);
  if (!check.isNeeded()) return {};
  std::vector<Problem> problems;
  std::set<const Level*> levels;
  for (const auto& [step, command] : script.commands()) {
    if (const auto* spawn = std::get_if<command::Spawn>(&command)) check.checkActor(spawn->actor);
    if (const auto* change = std::get_if<command::SetProps>(&command)) check.checkFieldsOfAnyClass(change->props);
    const auto* load = std::get_if<command::LoadLevel>(&command);
    if (load != nullptr && levels.insert(load->level.get()).second)
      std::ranges::move(undeclaredItems(*load->level, game), std::back_inserter(problems));
  }
  for (const Expectation& expectation : script.expectations()) {
    if (const Value* fields = expectation.command.find("fields")) check.checkFieldsOfAnyClass(*fields);
    const Value* inventory = expectation.command.find("inventory");
    if (inventory == nullptr) continue;
    for (const Value::Member& item : membersIn(*inventory)) check.checkItem(item.key, item.keyOrigin);
  }
  std::ranges::move(check.problems(), std::back_inserter(problems));
  return problems;
}

}  // namespace troupe::detail
