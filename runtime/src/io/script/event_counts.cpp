#include "io/script/event_counts.hpp"

#include "core/text.hpp"
#include "io/key_reader.hpp"

namespace troupe::detail {

bool isAbout(const Event& happened, std::string_view actor) {
  const ActorId id = idInLabel(actor);
  return id ? id == happened.actor.id : actor == happened.actor.name.text();
}

EventCounts::EventCounts(std::span<const Expectation> expectations, const Save* save) {
  const Value* saved = save != nullptr ? save->content.find("eventCounts") : nullptr;
  areWhole_ = save == nullptr || saved != nullptr;
  if (saved != nullptr) {
    Diagnostics diagnostics(save->source.get());
    for (const Value& value : ValueReader(diagnostics).list({*saved, "eventCounts"})) {
      const KeyReader keys({value, "a count"}, diagnostics, {"event", "count"}, {"actor"});
      Kind& kind = kinds_[keys.mention("event").text];
      const std::string actor = keys.mention("actor").text;
      (actor.empty() ? kind.total : kind.byActor[actor]) = keys.integer("count", 0, INT64_MAX / 2).value_or(0);
    }
    diagnostics.throwIfAny();
  }
  for (const Expectation& expectation : expectations) {
    const Value* event = expectation.command.find("event");
    if (event == nullptr) continue;
    areExpected_ = true;
    Kind& kind = kinds_[*event->asText()];
    const Value* actor = expectation.command.find("actor");
    if (actor != nullptr && kind.total == 0) kind.byActor.emplace(*actor->asText(), 0);
  }
}

void EventCounts::add(std::span<const Event> events) {
  for (const Event& happened : events) {
    auto kind = kinds_.find(happened.kind.text());
    if (kind == kinds_.end()) kind = kinds_.emplace(happened.kind.text(), Kind{}).first;
    kind->second.total += happened.count;
    for (auto& [label, count] : kind->second.byActor) {
      if (isAbout(happened, label)) count += happened.count;
    }
  }
}

std::optional<std::int64_t> EventCounts::of(const Expectation& expectation) const {
  const Kind& kind = kinds_.at(*expectation.command.find("event")->asText());
  const Value* actor = expectation.command.find("actor");
  if (actor == nullptr) return kind.total;
  const auto found = kind.byActor.find(*actor->asText());
  return found != kind.byActor.end() ? std::optional(found->second) : std::nullopt;
}

Value::List EventCounts::toValue() const {
  Value::List values;
  for (const auto& [event, kind] : kinds_) {
    if (kind.total == 0) continue;
    values.push_back(Value::map({{"event", event}, {"count", kind.total}}));
    for (const auto& [actor, count] : kind.byActor)
      values.push_back(Value::map({{"event", event}, {"actor", actor}, {"count", count}}));
  }
  return values;
}

}  // namespace troupe::detail
