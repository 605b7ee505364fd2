#include <map>

#include "cli/commands.hpp"
#include "intake/level_references.hpp"
#include "io/class_description.hpp"

namespace troupe::detail {
namespace {

/// As a definition would have it: JSON, but without quotes around plain words.
std::string plain(const Value& value) {
  std::vector<std::string> parts;
  if (const auto* items = value.asList()) {
    for (const Value& item : *items) parts.push_back(plain(item));
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }
  if (const auto* members = value.asMap()) {
    for (const Value::Member& member : *members) parts.push_back(member.key + ": " + plain(member.value));
    return fmt::format("{{{}}}", fmt::join(parts, ", "));
  }
  const std::string* text = value.asText();
  const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
  const auto isInWord = [&](char c) { return isLetter(c) || (c >= '0' && c <= '9'); };
  const bool isWord = text != nullptr && !text->empty() && (isLetter(text->front()) || text->front() == '$') &&
                      std::all_of(text->begin() + 1, text->end(), isInWord);
  return isWord ? *text : toJson(value);
}

std::string_view firstLine(std::string_view doc) { return doc.substr(0, doc.find('\n')); }

void showDescribed(const Value& described, Report& report) {
  report.say("{}", *described.find("name")->asText());
  if (const std::string& doc = *described.find("doc")->asText(); !doc.empty()) report.say("{}", doc);
  report.say("");
  for (const auto& [key, value, origin] : *described.asMap()) {
    if (key == "name" || key == "doc" || value.isNull() || value == Value::list({}) || value == Value::map({}))
      continue;
    if (value.asMap() == nullptr) {
      report.say("{}: {}", key, plain(value));
      continue;
    }
    report.say("{}:", key);
    for (const Value::Member& member : *value.asMap()) report.say("  {}: {}", member.key, plain(member.value));
  }
}

}  // namespace

void describeCommand(const Game& game, const std::string& className, Report& report) {
  if (className == "game") return showDescribed(report["game"] = describeGame(game), report);
  for (const TableDefinition* table : game.tables()) {
    if (className == table->name) return showDescribed(report["table"] = describeTable(game, *table), report);
  }
  if (!className.empty()) {
    const Game::Class* found = game.findClass(className);
    if (found == nullptr) throw Error(unknownClass(game, className));
    report["class"] = describeClass(*found);
    return showDescribed(report["class"], report);
  }
  std::map<std::string_view, std::string_view> lines{
      {"game", "The game file: its settings, inputs, messages and fields."}};
  Value::List classes;
  Value::List tables;
  for (const Game::Class& entry : game.classes()) {
    lines[entry.name] = firstLine(entry.info->doc());
    classes.push_back(describeClass(entry));
  }
  for (const TableDefinition* table : game.tables()) {
    lines[table->name] = table->doc.empty() ? "A data table." : firstLine(table->doc);
    tables.push_back(describeTable(game, *table));
  }
  std::size_t width = 0;
  for (const auto& [name, doc] : lines) width = std::max(width, name.size());
  for (const auto& [name, doc] : lines) report.say("{:{}}  {}", name, width, doc);
  report["classes"] = std::move(classes);
  report["tables"] = std::move(tables);
  report["game"] = describeGame(game);
}

}  // namespace troupe::detail
