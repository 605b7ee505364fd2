#include <cfloat>

#include "actors/event_log.hpp"
#include "actors/limits.hpp"
#include "features/parts/game_parts.hpp"
#include "io/key_reader.hpp"
#include "io/script/expectations.hpp"
#include "io/script/expected_values.hpp"
#include "state/decoder.hpp"

namespace troupe::detail {
namespace {

KeyReader expectationKeys(const Entry& entry, Diagnostics& diagnostics) {
  const auto has = [&](std::string_view key) { return entry.value.find(key) != nullptr; };
  if (has("event") && has("by")) return {entry, diagnostics, {"by", "do", "event"}, {"actor", "count"}};
  if (has("event")) return {entry, diagnostics, {"step", "do", "event", "count"}, {"actor"}};
  if (has("actor"))
    return {entry,
            diagnostics,
            {"step", "do", "actor"},
            {"exists", "position", "velocity", "yaw", "health", "fields", "within"}};
  if (has("seat"))
    return {entry,
            diagnostics,
            {"step", "do", "seat"},
            {"pawn", "prompt", "message", "text", "inventory", "bars", "fields", "within"}};
  if (!has("globals") && !has("parts"))
    diagnostics.error(entry.value.origin, R"(expect needs "actor", "seat", "globals", "parts" or "event")");
  return {entry, diagnostics, {"step", "do"}, {"actor", "seat", "event", "globals", "parts", "within"}};
}

/// Reports a mapping that is no range, or an empty one. Returns false for any other value, which is yet to be read.
bool readRange(const Entry& entry, const ValueReader& read) {
  if (entry.value.asMap() == nullptr) return false;
  if (!isRange(entry.value)) return read.refuse(entry, "a number, or a range with min, max or both"), true;
  const auto bound = [&](std::string_view key, float otherwise) {
    const Value* given = entry.value.find(key);
    return given != nullptr ? read.number({*given, key, &entry}).value_or(otherwise) : otherwise;
  };
  if (bound("min", -FLT_MAX) > bound("max", FLT_MAX)) read.refuse(entry, "a range whose min is at most its max");
  return true;
}

/// A list of three, or a mapping of some axes.
void readVector(const Entry& entry, const ValueReader& read) {
  const auto readAxis = [&](const Entry& axis) { return readRange(axis, read) || read.number(axis); };
  if (const Value::List* items = entry.value.asList(); items != nullptr && items->size() == 3) {
    for (std::size_t i = 0; i < 3; ++i) readAxis({(*items)[i], {}, &entry, i});
  } else if (membersIn(entry.value).empty()) {
    read.vec3(entry);
  } else if (read.mapping(entry, {}, {"x", "y", "z"})) {
    for (const Value::Member& axis : membersIn(entry.value)) readAxis({axis.value, axis.key, &entry});
  }
}

void readNumbers(const KeyReader& keys) {
  const ValueReader& read = keys.values();
  const auto isPlain = [&](std::string_view key) { return keys.entry(key) && !readRange(*keys.entry(key), read); };
  if (isPlain("health")) keys.amount("health");
  if (isPlain("count")) keys.integer("count", 0, INT64_MAX);
  if (isPlain("yaw")) read.number(*keys.entry("yaw"));
  for (const std::string_view key : {"position", "velocity"}) {
    if (const auto vector = keys.entry(key)) readVector(*vector, read);
  }
  for (const std::string_view key : {"inventory", "bars"}) {
    const auto mapping = keys.entry(key);
    for (const Value::Member& member : mapping ? membersIn(mapping->value) : std::span<const Value::Member>()) {
      const Entry entry{member.value, member.key, &*mapping};
      if (readRange(entry, read)) continue;
      if (key == "inventory") read.integer(entry, 0, INT32_MAX);
      if (key == "bars" && !entry.value.isNull()) read.number(entry);
    }
  }
}

void requireKnown(const Value* mapping, std::string_view what, std::span<const Field> known, Diagnostics& diagnostics) {
  if (mapping == nullptr) return;
  for (const Value::Member& member : *mapping->asMap()) {
    if (findByName(known, member.key) != nullptr) continue;
    diagnostics.error(member.keyOrigin, "there is no {} {}{}", what, inQuotes(member.key),
                      suggestion(member.key, namesOf(known)));
  }
}

}  // namespace

std::optional<Expectation> expectationFromValue(const Value& command, Diagnostics& diagnostics) {
  const std::size_t faults = diagnostics.problems().size();
  const KeyReader keys = expectationKeys({command, "expect"}, diagnostics);
  const Step step{keys.integer(keys.entry("by") ? "by" : "step", 1, maxStep.value).value_or(1)};
  for (const char* key : {"actor", "event"}) keys.requiredMention(key);
  for (const char* key : {"fields", "globals", "parts", "inventory", "bars"}) keys.mapping(key);
  keys.amount("within");
  for (const char* key : {"pawn", "prompt", "message", "text"}) {
    if (const auto entry = keys.entry(key); entry && !entry->value.isNull()) keys.values().text(*entry);
  }
  keys.integer("seat", 0, maxSeats - 1);
  readNumbers(keys);
  const auto exists = keys.entry("exists");
  if (exists && keys.values().boolean(*exists) == false &&
      std::ranges::any_of(std::array{"position", "velocity", "yaw", "health", "fields"},
                          [&](const char* key) { return keys.entry(key).has_value(); })) {
    diagnostics.error(exists->value.origin, "nothing else can be expected of an actor that does not exist");
  }
  if (diagnostics.problems().size() > faults || diagnostics.full()) return std::nullopt;
  return Expectation{step, command};
}

void checkAgainst(const Game& game, const Expectation& expectation, Diagnostics& diagnostics) {
  requireKnown(expectation.command.find("globals"), "global", game.rules(Module::game).globals, diagnostics);
  if (const Value* parts = expectation.command.find("parts")) {
    std::vector<Field> saved = GameParts::fieldsOf(game);
    std::erase_if(saved, [](const Field& part) { return part.section != Section::state; });
    requireKnown(parts, "part", saved, diagnostics);
  }
  if (const Value* kind = expectation.command.find("event")) checkEventKind(game, *kind, diagnostics);
}

void checkEventKind(const Game& game, const Value& kind, Diagnostics& diagnostics) {
  std::vector<std::string_view> kinds;
  kinds.reserve(event::all.size());
  for (const Name builtIn : event::all) kinds.push_back(builtIn.text());
  for (const Game::Class& entry : game.classes()) {
    for (const std::string& own : entry.info->definition().events) {
      if (std::ranges::count(kinds, own) == 0) kinds.emplace_back(own);
    }
  }
  if (std::ranges::find(kinds, *kind.asText()) != kinds.end()) return;
  diagnostics.error(kind.origin, "there is no event {}{}", inQuotes(*kind.asText()), suggestion(*kind.asText(), kinds));
}

}  // namespace troupe::detail
