#include "io/event_counts.hpp"

#include "core/text.hpp"
#include "io/key_reader.hpp"

namespace troupe::detail {
namespace {

EventCounts::Count countFor(const Expectation& expectation) {
  const Value* actor = expectation.command.find("actor");
  return {*expectation.command.find("event")->asText(), actor != nullptr ? *actor->asText() : ""};
}

/// Null if there is none.
const EventCounts::Count* findCount(std::span<const EventCounts::Count> counts, const EventCounts::Count& like) {
  for (const EventCounts::Count& count : counts) {
    if (count.event == like.event && count.actor == like.actor) return &count;
  }
  return nullptr;
}

bool isCounted(const Event& happened, const EventCounts::Count& count) {
  if (happened.kind.text() != count.event) return false;
  const ActorId id = idInLabel(count.actor);
  return count.actor.empty() || (id ? id == happened.actor.id : count.actor == happened.actor.name.text());
}

}  // namespace

EventCounts::EventCounts(std::span<const Expectation> expectations, const Save* save) {
  if (const Value* saved = save != nullptr ? save->content.find("eventCounts") : nullptr) {
    Diagnostics diagnostics(save->source.get());
    for (const Value& value : ValueReader(diagnostics).list({*saved, "eventCounts"})) {
      const KeyReader keys({value, "a count"}, diagnostics, {"event", "count"}, {"actor"});
      counts_.push_back({keys.mention("event").text, keys.mention("actor").text,
                         keys.integer("count", 0, INT64_MAX / 2).value_or(0)});
    }
    diagnostics.throwIfAny();
  }
  for (const Expectation& expectation : expectations) {
    if (expectation.command.find("event") == nullptr) continue;
    Count count = countFor(expectation);
    count.isWhole = save == nullptr;
    if (findCount(counts_, count) == nullptr) counts_.push_back(std::move(count));
  }
}

void EventCounts::add(std::span<const Event> events) {
  for (Count& count : counts_) {
    for (const Event& happened : events) count.count += isCounted(happened, count) ? happened.count : 0;
  }
}

const EventCounts::Count& EventCounts::of(const Expectation& expectation) const {
  return *findCount(counts_, countFor(expectation));
}

Value::List EventCounts::toValue() const {
  Value::List values;
  for (const Count& count : counts_) {
    if (!count.isWhole) continue;
    values.push_back(Value::map({{"event", count.event}, {"count", count.count}}));
    if (!count.actor.empty()) values.back()["actor"] = count.actor;
  }
  return values;
}

}  // namespace troupe::detail
