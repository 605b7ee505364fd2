#pragma once

#include "cli/run_plan.hpp"
#include "cli/trials/trial_result.hpp"
#include "io/script/until.hpp"

namespace troupe::detail {

/// A match that is played only to see how it ends. It stops at its first failure.
struct Trial {
  Game game;  ///< It is tuned as the start says, if that does.
  RunPlan plan;
  Step last;
  int bots = 0;
  Until until{};

  std::filesystem::path replay{};  ///< Where to record it, if at all.
  RecordOptions recording{};
  std::optional<Failure> known{};  ///< If that is a crash, the recording stops short of it.

  /// Returns what `TrialResult::of` reads. The line is null if Ctrl+C has cut it short.
  std::string play() const;
  /// The same in a process of its own, for which it waits.
  TrialResult playApart() const;
};

/// Runs the first step of a trial in this process, unless it fails. Processes that are copied from this one then need
/// not bake its colliders and navigation meshes, for as long as the result is kept.
std::optional<World> warmUp(const Trial& trial);

}  // namespace troupe::detail
