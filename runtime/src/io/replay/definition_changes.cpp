#include "io/replay/definition_changes.hpp"

#include <set>

#include "io/class_description.hpp"
#include "io/earlier_names.hpp"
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

/// Without the setting that both keys end in, so that a renamed component or part gets one line.
std::string renaming(std::string_view old, std::string_view now) {
  if (const std::size_t dot = now.rfind('.'); dot != std::string_view::npos && old.ends_with(now.substr(dot)))
    return renaming(old.substr(0, old.size() - (now.size() - dot)), now.substr(0, dot));
  return fmt::format("{}: renamed to {}", old, now);
}

/// That of the field whose default a key gives; null for any other key.
const Type* typeAt(std::string_view key, const ClassDefinition& definition) {
  const auto* field = findByName<Field>(definition.fields, key);
  return field != nullptr ? &field->type : nullptr;
}

const Type* typeAt(std::string_view key, const RulesDefinition& rules) {
  const auto* fields = key.starts_with("globals.") ? &rules.globals : &rules.seatState;
  const auto* field = findByName<Field>(*fields, key.substr(key.find('.') + 1));
  return field != nullptr ? &field->type : nullptr;
}

template <class Definition>
void addChanges(const Game& game, std::string_view owner, const Definition& definition, const Value& before,
                const Value& after, std::vector<std::string>& lines) {
  std::set<std::string> known;
  for (const Value::Member& old : membersIn(before)) {
    const std::string key = after.find(old.key) != nullptr ? old.key : keyToday(old.key, definition);
    const Value* now = after.find(key);
    known.insert(key);
    if (now != nullptr && key != old.key) {
      std::string line = fmt::format("{}.{}", owner, renaming(old.key, key));
      if (std::ranges::find(lines, line) == lines.end()) lines.push_back(std::move(line));
    }
    const Type* type = typeAt(key, definition);
    if (now != nullptr && *now == (type != nullptr ? withTodaysNames(old.value, *type, game) : old.value)) continue;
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
      addChanges(game, old.key, game.rules(Module::game), old.value, *today.find(old.key), lines);
    } else if (const Game::Class* now = game.findClass(old.key)) {
      if (now->name != old.key) lines.push_back(fmt::format("{}: renamed to {}", old.key, now->name));
      addChanges(game, now->name, now->info->definition(), old.value, *today.find(now->name), lines);
    } else {
      lines.push_back(fmt::format("{}: removed", old.key));
    }
  }
  return lines;
}

}  // namespace troupe::detail
