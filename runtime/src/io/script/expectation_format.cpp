#include "actors/event_log.hpp"
#include "actors/limits.hpp"
#include "features/parts/game_parts.hpp"
#include "io/key_reader.hpp"
#include "io/script/expectations.hpp"
#include "state/decoder.hpp"

namespace troupe::detail {
namespace {

KeyReader expectationKeys(const Entry& entry, Diagnostics& diagnostics) {
  const auto has = [&](std::string_view key) { return entry.value.find(key) != nullptr; };
  if (has("event")) return {entry, diagnostics, {"step", "do", "event", "count"}, {"actor"}};
  if (has("actor"))
    return {entry, diagnostics, {"step", "do", "actor"}, {"exists", "position", "health", "fields", "within"}};
  if (has("seat"))
    return {entry,
            diagnostics,
            {"step", "do", "seat"},
            {"pawn", "prompt", "message", "text", "inventory", "fields", "within"}};
  if (!has("globals") && !has("parts"))
    diagnostics.error(entry.value.origin, R"(expect needs "actor", "seat", "globals", "parts" or "event")");
  return {entry, diagnostics, {"step", "do"}, {"actor", "seat", "event", "globals", "parts", "within"}};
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
  const Step step{keys.integer("step", 1, maxStep.value).value_or(1)};
  for (const char* key : {"actor", "event"}) keys.requiredMention(key);
  for (const char* key : {"fields", "globals", "parts", "inventory"}) keys.mapping(key);
  for (const char* key : {"within", "health"}) keys.amount(key);
  for (const char* key : {"pawn", "prompt", "message", "text"}) {
    if (const auto entry = keys.entry(key); entry && !entry->value.isNull()) keys.values().text(*entry);
  }
  keys.integer("count", 0, INT64_MAX);
  keys.integer("seat", 0, maxSeats - 1);
  if (const auto items = keys.entry("inventory"); items && items->value.asMap() != nullptr) {
    for (const Value::Member& item : *items->value.asMap())
      keys.values().integer({item.value, item.key, &*items}, 0, INT32_MAX);
  }
  keys.vector("position");
  const auto exists = keys.entry("exists");
  if (exists && keys.values().boolean(*exists) == false &&
      (keys.entry("position") || keys.entry("health") || keys.entry("fields"))) {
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
  const Value* kind = expectation.command.find("event");
  if (kind == nullptr) return;
  std::vector<std::string_view> kinds;
  kinds.reserve(event::all.size());
  for (const Name builtIn : event::all) kinds.push_back(builtIn.text());
  for (const Game::Class& entry : game.classes()) {
    kinds.insert(kinds.end(), entry.info->definition().events.begin(), entry.info->definition().events.end());
  }
  if (std::ranges::find(kinds, *kind->asText()) == kinds.end()) {
    diagnostics.error(kind->origin, "there is no event {}{}", inQuotes(*kind->asText()),
                      suggestion(*kind->asText(), kinds));
  }
}

}  // namespace troupe::detail
