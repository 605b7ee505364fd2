#pragma once

#include <deque>
#include <iterator>

#include "actors/actors.hpp"
#include "actors/feature.hpp"
#include "core/text.hpp"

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
// With a dot, so that no class's own event has the same name.
inline constexpr Name log = "debug.log";
inline constexpr Name line = "debug.line";
inline constexpr Name received = "message.received";
inline constexpr Name sent = "message.sent";

inline constexpr std::array all{construct, beginPlay, endPlay,  beginOverlap, endOverlap, hit,         damage,
                                heal,      death,     interact, respawn,      signal,     spawnFailed, commandFailed};
}  // namespace event

/// What has happened since the last step began. It is not state.
class EventLog final : public Feature {
 public:
  /// The new event, to be filled in further; null if events are not kept.
  Event* add(Name kind, Location actor) {
    return keeping ? &events_.emplace_back(Event{.kind = kind, .actor = labelOf(actor)}) : nullptr;
  }

  /// Adds one whose detail is what `describe` returns.
  template <class Describe>
  void note(Name kind, Location actor, Describe describe) {
    if (Event* added = add(kind, actor)) added->detail = describe();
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

  /// A loop can fail to spawn any number of times, so beyond the first warnings those of a class are only counted.
  template <class... Args>
  void warnOfSpawn(const ActorTable& table, Name name, fmt::format_string<Args...> reason, Args&&... args) {
    const auto tally = std::ranges::find(tallies_, &table, &Tally::table);
    if (tally != tallies_.end()) {
      ++warnings_[tally->warning].count;
      if (tally->event) ++events_[*tally->event].count;
      return;
    }
    if (warnings_.size() >= listedWarnings)
      tallies_.push_back({&table, warnings_.size(), keeping ? std::optional(events_.size()) : std::nullopt});
    warn(event::spawnFailed, {{}, table.className(), table.lexicon().intern(name)}, reason,
         std::forward<Args>(args)...);
  }

  void clear() {
    events_.clear();
    warnings_.clear();
    tallies_.clear();
  }

  void restored() override { clear(); }

  std::span<const Event> events() const { return events_; }
  std::span<const Event> warnings() const { return warnings_; }

  bool keeping = false;

 private:
  /// The events that count a class's failed spawns.
  struct Tally {
    const ActorTable* table;
    std::size_t warning;
    std::optional<std::size_t> event;
  };

  static constexpr std::size_t listedWarnings = 1000;

  std::vector<Tally> tallies_;
  std::vector<Event> events_;
  std::vector<Event> warnings_;
  std::deque<std::string> reasons_;  ///< Used again in later steps, so that a warning need not allocate.
};

}  // namespace troupe::detail
