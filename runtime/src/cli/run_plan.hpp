#pragma once

#include <troupe/io/replay.hpp>
#include <troupe/world/bot.hpp>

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

/// How many steps to run at most, from the step after which it begins.
std::int64_t stepsToRun(const RunOptions& options, const RunPlan& plan, const Game& game, Step first);

/// The script that `rebase --refresh` may read again. With bots there is none, since it is not all that was played.
inline std::string scriptToRefresh(const RunOptions& options) { return options.bots ? "" : options.script; }

/// The first seats that the script does not join. Throws if too few are free.
std::vector<Seat> seatsForBots(const Game& game, int count, const Script& script);
Bots botsFor(World& world, int count, std::uint64_t seed, const Script& script);

}  // namespace troupe::detail
