#pragma once

#include "cli/terminal.hpp"
#include "cli/trials/failing_run.hpp"
#include "cli/trials/trial_pool.hpp"

namespace troupe::detail {

/// Tries smaller runs, and keeps each that fails in the same way. The result does not depend on how many it tries at
/// once.
class Shrinker {
 public:
  /// `whole` is the trial of the run, which starts after the step `first`.
  Shrinker(Trial whole, FailingRun run, Step first, std::optional<int> jobs);

  /// Until no change is left that keeps the failure, or Ctrl+C is pressed.
  FailingRun shrink();
  std::int64_t tried() const { return tried_; }

 private:
  /// Makes one of some numbered changes to a run. Returns false if there is nothing for that number to do.
  using Change = std::function<bool(FailingRun& run, std::size_t number)>;

  Trial trialOf(const FailingRun& run) const;
  void tryEach(std::size_t count, const Change& change);
  std::optional<std::size_t> adoptFirstThatFails(std::map<std::size_t, FailingRun>& candidates);
  void tryCuts(const std::function<std::size_t()>& size, const std::function<void(FailingRun&, Cut)>& remove);

  void removeGroupsOfCommands();
  void removeCommands();
  void removePairsOfCommands();
  void cutLevel();
  void cutSettings();
  void closeGaps();

  Trial whole_;
  FailingRun best_;
  Step first_;
  TrialPool pool_;
  Progress progress_;
  std::int64_t tried_ = 0;
  bool hasShrunk_ = false;
};

}  // namespace troupe::detail
