#pragma once

#include <troupe/io/replay.hpp>

#include "cli/commands.hpp"
#include "io/replay/replay_sources.hpp"

namespace troupe::detail {

/// What a run is made from.
struct RunPlan {
  RunStart start;
  Script script;
  std::filesystem::path levelFolder;
  SyncTest::LevelsFor levelsFor;
  std::optional<ReplaySources> recordedFrom;  ///< If it plays a replay.
  std::optional<Step> end;                    ///< Where it stops without `--steps`.
};

/// Reads the files that the options name. Nothing, if they have faults, which are then reported.
std::optional<RunPlan> planOf(const RunOptions& options, const Game& game, Report& report);

}  // namespace troupe::detail
