#include "viewer/happenings.hpp"

#include <algorithm>

#include "actors/event_log.hpp"
#include "core/text.hpp"

namespace troupe::detail {
namespace {

constexpr std::int64_t stretchesOfRun = 200;
constexpr int maxOfWeightInStretch = 250;
constexpr int maxOfWeightInLiveStep = 20;

/// From what happens all the time, which gets no mark, to what ends the story of a named actor.
enum class Weight { routine, ofCrowd, minor, major, grave };

/// Nothing for what is not worth a line.
std::optional<Weight> weightOf(const Event& happened) {
  constexpr std::array routine{event::beginPlay, event::endPlay, event::endOverlap, event::hit};
  const bool isOfCrowd = happened.actor.id && happened.actor.name.empty() && happened.other.name.empty();
  if (happened.kind == event::construct || happened.kind == event::line) return std::nullopt;
  if (std::ranges::count(routine, happened.kind) > 0) return isOfCrowd ? std::nullopt : std::optional(Weight::routine);
  if (happened.kind == event::death) return isOfCrowd ? Weight::minor : Weight::grave;
  if (isOfCrowd) return Weight::ofCrowd;
  constexpr std::array minor{event::beginOverlap, event::signal, event::log, event::sent};
  return std::ranges::count(minor, happened.kind) > 0 ? Weight::minor : Weight::major;
}

std::string captionOf(const Event& happened) {
  constexpr std::size_t maxLogBytes = 500;
  std::string caption(happened.kind.text());
  if (happened.kind == event::log)
    return "log " + asValidUtf8(happened.detail.find("text")->asText()->substr(0, maxLogBytes));
  if (happened.kind == event::damage || happened.kind == event::heal)
    caption += fmt::format(" {:.4g}", happened.amount);
  if (happened.other.id) caption += fmt::format(" ({})", happened.other.text());
  if (happened.instigator.id) caption += fmt::format(" (by {})", happened.instigator.text());
  if (!happened.signal.empty()) caption += fmt::format(" ({})", happened.signal);
  if (!happened.reason.empty()) caption += fmt::format(" ({})", happened.reason);
  if (!happened.detail.isNull()) caption += fmt::format(" {}", shortened(toJson(happened.detail)));
  return caption;
}

/// `admits(weight)` says which to keep.
template <class Admits>
void addHappenings(const World& world, Value::List& into, Admits admits) {
  for (const Event& happened : world.events()) {
    const std::optional<Weight> weight = weightOf(happened);
    if (!weight || !admits(static_cast<int>(*weight))) continue;
    Value& added = into.emplace_back(Value::map(
        {{"step", world.now().value}, {"weight", static_cast<int>(*weight)}, {"text", captionOf(happened)}}));
    if (!happened.actor.id) continue;
    added["actor"] = static_cast<std::int64_t>(happened.actor.id.value);
    added["label"] = happened.actor.text();
  }
}

}  // namespace

Value::List happeningsOf(const World& world) {
  Value::List happenings;
  std::map<int, int> counts;
  addHappenings(world, happenings, [&](int weight) { return ++counts[weight] <= maxOfWeightInLiveStep; });
  return happenings;
}

void Chronicle::add(const World& world) {
  const std::int64_t stretch = (world.now() - first_) * stretchesOfRun / steps_;
  addHappenings(world, happenings, [&](int weight) {
    int& count = counts_[{stretch, weight}];
    const bool hasRoom = count < maxOfWeightInStretch;
    hasRoom ? void(++count) : void(++leftOut);
    return hasRoom;
  });
}

}  // namespace troupe::detail
