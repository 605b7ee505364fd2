#include "io/expectations.hpp"
#include "io/key_reader.hpp"
#include "state/decoder.hpp"
#include "world/event_log.hpp"
#include "world/limits.hpp"

namespace troupe::detail {
namespace {

KeyReader expectationKeys(const Entry& entry, Diagnostics& diagnostics) {
  const auto has = [&](std::string_view key) { return entry.value.find(key) != nullptr; };
  if (has("event")) return {entry, diagnostics, {"step", "do", "event", "count"}, {"actor"}};
  if (has("actor"))
    return {entry, diagnostics, {"step", "do", "actor"}, {"exists", "position", "health", "fields", "within"}};
  if (has("seat")) return {entry, diagnostics, {"step", "do", "seat"}, {"pawn", "prompt", "fields", "within"}};
  if (!has("globals")) diagnostics.error(entry.value.origin, R"(expect needs "actor", "seat", "globals" or "event")");
  return {entry, diagnostics, {"step", "do"}, {"actor", "seat", "event", "globals", "within"}};
}

}  // namespace

std::optional<Expectation> expectationFromValue(const Value& command, Diagnostics& diagnostics) {
  const std::size_t faults = diagnostics.problems().size();
  const KeyReader keys = expectationKeys({command, "expect"}, diagnostics);
  const Step step{keys.integer("step", 1, maxStep.value).value_or(1)};
  for (const char* key : {"actor", "event"}) keys.requiredMention(key);
  for (const char* key : {"fields", "globals"}) keys.mapping(key);
  for (const char* key : {"within", "health"}) keys.amount(key);
  for (const char* key : {"pawn", "prompt"}) {
    if (const auto entry = keys.entry(key); entry && !entry->value.isNull()) keys.values().text(*entry);
  }
  keys.integer("count", 0, INT64_MAX);
  keys.integer("seat", 0, maxSeats - 1);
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
  if (const Value* globals = expectation.command.find("globals")) {
    const std::vector<Field>& known = game.rules(Module::game).globals;
    for (const Value::Member& member : *globals->asMap()) {
      if (findByName<Field>(known, member.key) != nullptr) continue;
      diagnostics.error(member.keyOrigin, "there is no global {}{}", inQuotes(member.key),
                        suggestion(member.key, namesOf(known)));
    }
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
