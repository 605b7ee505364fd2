#pragma once

#include <deque>
#include <iterator>

#include "core/text.hpp"
#include "world/actors.hpp"

namespace troupe::detail {

/// The kinds of event that the runtime reports.
namespace event {
inline constexpr Name construct = "construct";
inline constexpr Name beginPlay = "beginPlay";
inline constexpr Name endPlay = "endPlay";
inline constexpr Name beginOverlap = "beginOverlap";
inline constexpr Name endOverlap = "endOverlap";
inline constexpr Name hit = "hit";
inline constexpr Name damage = "damage";
inline constexpr Name heal = "heal";
inline constexpr Name death = "death";
inline constexpr Name interact = "interact";
inline constexpr Name respawn = "respawn";
inline constexpr Name signal = "signal";
inline constexpr Name spawnFailed = "spawnFailed";
inline constexpr Name commandFailed = "commandFailed";
inline constexpr std::array all{construct, beginPlay, endPlay,  beginOverlap, endOverlap, hit,         damage,
                                heal,      death,     interact, respawn,      signal,     spawnFailed, commandFailed};
}  // namespace event

/// What has happened since the last step began. It is not state.
class EventLog {
 public:
  /// The new event, to be filled in further; null if events are not kept.
  Event* add(Name kind, Location actor) {
    return keeping ? &events_.emplace_back(Event{.kind = kind, .actor = labelOf(actor)}) : nullptr;
  }

  /// Adds an event that is kept in any case.
  template <class... Args>
  void warn(Name kind, const ActorLabel& actor, fmt::format_string<Args...> reason, Args&&... args) {
    if (warnings_.size() == reasons_.size()) reasons_.emplace_back();
    std::string& text = reasons_[warnings_.size()];
    text.clear();
    fmt::format_to(std::back_inserter(text), reason, std::forward<Args>(args)...);
    warnings_.push_back({.kind = kind, .actor = actor, .reason = text});
    if (keeping) events_.push_back(warnings_.back());
  }

  void clear() {
    events_.clear();
    warnings_.clear();
  }

  std::span<const Event> events() const { return events_; }
  std::span<const Event> warnings() const { return warnings_; }

  bool keeping = false;

 private:
  std::vector<Event> events_;
  std::vector<Event> warnings_;
  std::deque<std::string> reasons_;  ///< Used again in later steps, so that a warning need not allocate.
};

}  // namespace troupe::detail
