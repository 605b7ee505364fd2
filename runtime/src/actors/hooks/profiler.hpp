#pragma once

#include <chrono>
#include <map>
#include <string_view>
#include <troupe/world/phase.hpp>
#include <vector>

namespace troupe::detail {

/// Times the phases of a world's steps, and the hooks within them. It only watches: nothing of it is state.
class Profiler {
 public:
  using Clock = std::chrono::steady_clock;
  using Time = std::chrono::nanoseconds;

  /// The texts must outlive the profiler.
  struct HookName {
    std::string_view actorClass;  ///< Empty for the game's hooks, systems and parts.
    std::string_view hook;
  };

  struct Tally {
    std::int64_t calls = 0;
    Time total{};
    Time self{};  ///< Without the hooks that ran inside it.
  };

  struct HookTally : HookName, Tally {};

  /// A step, one of its phases, or all that one hook did in that phase: its self times, joined into one.
  struct Slice {
    enum class Kind : std::uint8_t { step, phase, hook };

    Kind kind;
    std::size_t index;  ///< Of the step among those that were timed, of the phase, or into `hooks()`.
    Time start;
    Time length;
    std::int64_t calls = 0;
  };

  /// No step is sliced that begins with this many slices. The tallies go on.
  static constexpr std::size_t sliceLimit = 200'000;

  /// Ends the phase that is running. `idle` ends the step.
  void enter(Phase phase);

  /// Runs what stands for `calls` calls of a hook, and returns its result.
  template <class Work>
  auto time(HookName name, const std::int64_t& calls, Work work) {
    begin(name);
    const Ending ending(*this, calls);
    return work();
  }
  /// The same in two halves.
  void begin(HookName name);
  void end(std::int64_t calls);

  const Tally& steps() const { return steps_; }
  /// By the value of the Phase.
  const std::vector<Tally>& phases() const { return phases_; }
  const std::vector<HookTally>& hooks() const { return hooks_; }
  const std::vector<Slice>& slices() const { return slices_; }
  std::int64_t slicedSteps() const { return slicedSteps_; }

 private:
  class Ending {
   public:
    Ending(Profiler& profiler, const std::int64_t& calls) : profiler_(&profiler), calls_(&calls) {}
    Ending(const Ending&) = delete;
    Ending& operator=(const Ending&) = delete;
    ~Ending() { profiler_->end(*calls_); }

   private:
    Profiler* profiler_;
    const std::int64_t* calls_;  ///< The work may count them as it goes.
  };

  struct Call {
    std::size_t hook;
    Time start;
    Time inner{};
  };

  struct Activity {
    int depth = 0;  ///< A hook that sets itself off counts toward its total only once.
    Tally inPhase;
  };

  Time now() const { return Clock::now() - origin_; }
  std::size_t indexOf(HookName name);
  void endPhase(Time at);
  void endStep(Time at);

  Clock::time_point origin_ = Clock::now();
  Tally steps_;
  std::vector<Tally> phases_{static_cast<std::size_t>(Phase::idle)};
  std::vector<HookTally> hooks_;
  std::vector<Activity> activities_;  ///< For each of `hooks_`.
  /// By the addresses of the texts, which are quicker to compare.
  std::map<std::pair<const char*, const char*>, std::size_t> indices_;
  std::vector<Call> running_;
  Phase phase_ = Phase::idle;
  Time phaseStart_{};
  Time stepStart_{};
  std::vector<Slice> slices_;
  bool isSlicing_ = false;
  std::int64_t slicedSteps_ = 0;
};

}  // namespace troupe::detail
