#pragma once

#include <troupe/world/world.hpp>

#include "state/records.hpp"
#include "state/state.hpp"
#include "world/limits.hpp"

namespace troupe::detail {

/// Which step it is, and which phase of it.
class Timeline {
 public:
  Timeline(State& state, int stepRate)
      : run_("runtime.run", {{"step", Type(Kind::int64)}, {"seed", Type(Kind::int64)}}, state.lexicon()),
        stepRate_(stepRate) {
    state.add(run_);
  }

  /// Begins a run in empty state.
  void start(std::uint64_t seed) { run_.add({{}, seed}); }
  void jumpTo(Step step) { run_.edit(0).step = step; }
  void advance() { ++run_.edit(0).step.value; }

  /// Whether the state has what every run has. A save that was edited may not.
  bool sound() const { return run_.size() == 1 && now() >= Step{} && now() <= maxStep; }

  Step now() const { return run_[0].step; }
  std::uint64_t seed() const { return run_[0].seed; }
  /// The next step in which a playing actor ticks.
  Step nextTick() const { return phase < Phase::tickLocal ? now() : now() + 1; }

  std::int64_t steps(float seconds) const { return secondsToSteps(seconds, stepRate_); }
  float seconds(std::int64_t steps) const { return static_cast<float>(steps) / static_cast<float>(stepRate_); }

  Phase phase = Phase::idle;

 private:
  struct Run {
    Step step;
    std::uint64_t seed;
  };

  Records<Run> run_;
  int stepRate_;
};

}  // namespace troupe::detail
