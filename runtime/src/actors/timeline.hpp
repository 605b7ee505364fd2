#pragma once

#include <troupe/world/world.hpp>

#include "actors/feature.hpp"
#include "actors/limits.hpp"
#include "state/records.hpp"
#include "state/state.hpp"

namespace troupe::detail {

/// Which step it is, and which phase of it.
class Timeline final : public Feature {
 public:
  Timeline(State& state, int stepRate)
      : run_("runtime.run", {{"step", Type(Kind::int64)}, {"seed", Type(Kind::int64)}}, state.lexicon()),
        stepRate_(stepRate) {
    state.add(run_);
  }

  void start() override { run_.add({}); }
  void setSeed(std::uint64_t seed) { run_.edit(0).seed = seed; }
  void jumpTo(Step step) { run_.edit(0).step = step; }
  void advance() { ++run_.edit(0).step.value; }

  std::string_view findFault() override {
    return run_.size() == 1 && now() >= Step{} && now() <= maxStep ? std::string_view() : run_.name();
  }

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
