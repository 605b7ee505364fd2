#pragma once

#include "actors/actors.hpp"
#include "actors/due_steps.hpp"
#include "actors/hooks/hook_calls.hpp"
#include "actors/timeline.hpp"

namespace troupe::detail {

/// The timers that classes declare.
class ActorTimers final : public Feature {
 public:
  ActorTimers(const Timeline& timeline, Actors& actors, HookCalls& hooks);

  /// These throw if the actor's class has no such timer.
  void startTimer(Location actor, Name timer, float seconds, bool repeat) const;
  void stopTimer(Location actor, Name timer) const;
  std::optional<float> timeLeft(Location actor, Name timer) const;

  void step(Phase phase) override;
  bool isNeeded() const override { return due_.isNeeded(); }

 private:
  struct Timer {
    Name name;
    Column<Step> due;             ///< 0 while it is stopped.
    Column<std::int64_t> period;  ///< In steps; 0 if it fires once.
  };

  const Timer& timerOf(Location actor, Name timer) const;

  const Timeline* timeline_;
  HookCalls* hooks_;
  std::vector<Timer> timers_;        ///< Class by class.
  std::vector<std::size_t> firsts_;  ///< For each class, where its own begin.
  DueSteps due_;
};

}  // namespace troupe::detail
