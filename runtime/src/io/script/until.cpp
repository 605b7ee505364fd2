#include "io/script/until.hpp"

#include "actors/refusal.hpp"
#include "io/document.hpp"
#include "io/script/expectations.hpp"
#include "state/decoder.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {

Until::Until(const Game& game, std::span<const std::string> conditions) {
  for (const std::string& text : conditions) conditions_.push_back(read(game, text));
}

Until::Condition Until::read(const Game& game, const std::string& text) {
  const std::size_t mark = text.find_first_of(":=");
  const std::string name = text.substr(0, mark);
  const std::string rest = mark != std::string::npos ? text.substr(mark + 1) : "";
  if (mark != std::string::npos && rest.empty())
    refuse("until takes EVENT, EVENT:ACTOR or GLOBAL=VALUE, not {}", inQuotes(text));
  Diagnostics diagnostics;
  if (rest.empty() || text[mark] == ':') {
    checkEventKind(game, name, diagnostics);
    diagnostics.throwIfAny();
    return {.text = text, .event = name, .actor = rest};
  }
  const std::span<const Field> globals = game.rules(Module::game).globals;
  const Field* global = findByName(globals, name);
  if (global == nullptr) refuse("there is no global {}{}", inQuotes(name), suggestion(name, namesOf(globals)));
  Condition condition{.text = text,
                      .global = static_cast<ColumnIndex>(global - globals.data()),
                      .packed = std::vector<std::byte>(global->type.size)};
  Lexicon lexicon;
  Decoder(lexicon, diagnostics, nullptr, Limits::ignore)
      .decode({parseDocument(text, rest, Syntax::yaml).root, name}, global->type, condition.packed.data());
  diagnostics.throwIfAny();
  return condition;
}

bool Until::needsEvents() const {
  return std::ranges::any_of(conditions_, [](const Condition& condition) { return !condition.event.empty(); });
}

bool Until::holds(const Condition& condition, const World& world) {
  if (condition.event.empty()) {
    std::vector<std::byte> found(condition.packed.size());
    Internals::of(world).globals[Module::game].read(condition.global, 0, found.data());
    return found == condition.packed;
  }
  return std::ranges::any_of(world.events(), [&](const Event& happened) {
    return happened.kind.text() == condition.event && (condition.actor.empty() || isAbout(happened, condition.actor));
  });
}

const std::string* Until::metIn(const World& world) const {
  const auto met = std::ranges::find_if(conditions_, [&](const Condition& each) { return holds(each, world); });
  return met != conditions_.end() ? &met->text : nullptr;
}

void Until::follow(const World& world) {
  for (Condition& each : conditions_) {
    if (each.actor.empty() || each.hasSeenActor) continue;
    each.hasSeenActor =
        Internals::of(world).actors.labelled(each.actor) ||
        std::ranges::any_of(world.events(), [&](const Event& happened) { return isAbout(happened, each.actor); });
  }
}

std::vector<std::string> Until::doubts(const World& world) const {
  std::vector<std::string> lines;
  for (const Condition& each : conditions_) {
    if (each.actor.empty() || each.hasSeenActor) continue;
    lines.push_back(fmt::format("there never was an actor {} for --until{}", inQuotes(each.actor),
                                nearestActorIn(world, each.actor)));
  }
  return lines;
}

}  // namespace troupe::detail
