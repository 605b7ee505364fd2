#pragma once

#include "world/actors.hpp"
#include "world/hook_calls.hpp"
#include "world/timeline.hpp"

namespace troupe::detail {

/// Actor timers and life spans. Both store the step in which they are due, so waiting costs nothing.
class Clocks {
 public:
  Clocks(const Timeline& timeline, Actors& actors, HookCalls& hooks);

  /// These throw if the actor's class has no such timer.
  void startTimer(Location actor, Name timer, float seconds, bool repeat) const;
  static void stopTimer(Location actor, Name timer);
  std::optional<float> timeLeft(Location actor, Name timer) const;

  /// Phase 3.
  void fireTimers();
  /// Phase 10.
  void endLifeSpans();

 private:
  /// A column of due steps, with the earliest in each of its blocks.
  struct Watch {
    ActorTable* table;
    Column<Step> column;
    const TimerColumns* timer = nullptr;
    std::vector<Step> earliest;
    Step first = {};  ///< Of all blocks.
  };

  struct Due {
    ActorId id;
    const TimerColumns* timer;
    Location actor;
  };

  /// By spawn order, and then in the order in which timers are declared.
  std::span<const Due> findDue(std::span<Watch> watches, Reader reader);
  static void catchUp(Watch& watch);
  static bool isDue(Step step, Step now) { return step != Step{} && step <= now; }

  const Timeline* timeline_;
  HookCalls* hooks_;
  std::vector<Watch> timers_;
  std::vector<Watch> lifeSpans_;
  std::vector<Due> due_;
};

}  // namespace troupe::detail
