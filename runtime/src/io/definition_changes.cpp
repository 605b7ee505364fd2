#include "io/definition_changes.hpp"

#include <set>

#include "io/class_description.hpp"
#include "state/decoder.hpp"

namespace troupe::detail {
namespace {

/// Of a key such as `weight` or `attack.maxAlive`, with today's name for what it begins with.
template <class Item>
std::string keyToday(std::string_view key, const std::vector<Item>& items) {
  const std::string_view head = key.substr(0, key.find('.'));
  const Item* item = findByName<Item>(items, head);
  return item != nullptr ? item->name + std::string(key.substr(head.size())) : std::string(key);
}

std::string keyToday(std::string_view key, const ClassDefinition& definition) {
  const std::string asField = keyToday(key, definition.fields);
  return asField != key || key.find('.') == std::string_view::npos ? asField : keyToday(key, definition.components);
}

std::string keyToday(std::string_view key, const RulesDefinition& rules) {
  for (const auto& [prefix, fields] : {std::pair<std::string_view, const std::vector<Field>*>{"input.", &rules.input},
                                       {"globals.", &rules.globals},
                                       {"seatState.", &rules.seatState},
                                       {"parts.", &rules.parts}}) {
    if (key.starts_with(prefix)) return std::string(prefix) + keyToday(key.substr(prefix.size()), *fields);
  }
  return std::string(key);
}

template <class Definition>
void addChanges(std::string_view owner, const Definition& definition, const Value& before, const Value& after,
                std::vector<std::string>& lines) {
  std::set<std::string> known;
  for (const Value::Member& old : membersIn(before)) {
    const std::string key = after.find(old.key) != nullptr ? old.key : keyToday(old.key, definition);
    const Value* now = after.find(key);
    known.insert(key);
    if (now != nullptr && key != old.key) lines.push_back(fmt::format("{}.{}: renamed to {}", owner, old.key, key));
    if (now != nullptr && *now == old.value) continue;
    lines.push_back(
        fmt::format("{}.{}: {} -> {}", owner, key, toJson(old.value), now != nullptr ? toJson(*now) : "removed"));
  }
  for (const Value::Member& now : membersIn(after)) {
    if (!known.contains(now.key)) lines.push_back(fmt::format("{}.{}: added", owner, now.key));
  }
}

}  // namespace

std::vector<std::string> changesSince(const Value& settings, const Game& game) {
  const Value today = settingsOf(game);
  std::vector<std::string> lines;
  for (const Value::Member& old : membersIn(settings)) {
    if (old.key == "game") {
      addChanges(old.key, game.rules(Module::game), old.value, *today.find(old.key), lines);
    } else if (const Game::Class* now = game.findClass(old.key)) {
      if (now->name != old.key) lines.push_back(fmt::format("{}: renamed to {}", old.key, now->name));
      addChanges(now->name, now->info->definition(), old.value, *today.find(now->name), lines);
    } else {
      lines.push_back(fmt::format("{}: removed", old.key));
    }
  }
  return lines;
}

}  // namespace troupe::detail
