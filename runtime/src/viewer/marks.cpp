#include "viewer/marks.hpp"

#include "actors/event_log.hpp"
#include "core/text.hpp"

namespace troupe::detail {
namespace {

constexpr std::int64_t placesOnScrubber = 200;

/// 0 for what happens all the time, 1 for a crowd's event, 2 for a named actor's, and 3 for one that tells the story.
int weightOf(const Event& happened) {
  constexpr std::array routine{event::construct,  event::beginPlay, event::endPlay,
                               event::endOverlap, event::hit,       event::line};
  if (std::ranges::find(routine, happened.kind) != routine.end()) return 0;
  if (happened.actor.id && happened.actor.name.empty() && happened.other.name.empty()) return 1;
  return happened.kind == event::beginOverlap || happened.kind == event::signal ? 2 : 3;
}

std::string captionOf(const Event& happened) {
  std::string caption(happened.kind.text());
  if (happened.actor.id) caption = fmt::format("{}: {}", happened.actor.text(), caption);
  if (happened.other.id) caption += fmt::format(" ({})", happened.other.text());
  if (!happened.signal.empty()) caption += fmt::format(" ({})", happened.signal);
  if (!happened.reason.empty()) caption += fmt::format(" ({})", happened.reason);
  if (!happened.detail.isNull()) caption += fmt::format(" {}", shortened(toJson(happened.detail)));
  return caption;
}

}  // namespace

void EventMarks::add(const World& world) {
  for (const Event& happened : world.events()) {
    const int weight = weightOf(happened);
    if (weight == 0) continue;
    Mark& mark = marks_[(world.now() - first_) * placesOnScrubber / steps_];
    if (weight > mark.weight) mark = {world.now(), captionOf(happened), weight, mark.events};
    ++mark.events;
  }
}

Value EventMarks::toValue() const {
  Value::List marks;
  for (const auto& [place, mark] : marks_) {
    marks.push_back(
        Value::map({{"step", mark.step.value}, {"text", mark.text}, {"weight", mark.weight}, {"events", mark.events}}));
  }
  return marks;
}

}  // namespace troupe::detail
