#pragma once

#include <troupe/io/replay.hpp>

#include "cli/report.hpp"

// What several commands do with the files that they are given.
namespace troupe::detail {

/// Each path that is a file, and the replays anywhere under each that is a folder, in order.
std::vector<std::string> replaysAt(std::span<const std::string> paths, Report& report);

/// Reads a replay, and warns if it was cut short.
Replay openReplay(const std::string& path, bool partial, Report& report);
std::string cutShortWarning(const Replay& replay);

/// The save as the game has it today, without the data that has nowhere to go. Each loss is a warning.
Save withoutUnknown(const Save& save, const Game& game, Report& report);

/// The levels that hooks ask for, with a warning for what is doubtful in them.
LevelProvider checkedLevelsIn(const std::filesystem::path& folder, const Game& game, Report& report);
/// Those that a replay has, even if a hook now asks in another step, and others from `otherwise`.
LevelProvider levelsToRerun(const Replay& replay, const World& world, LevelProvider otherwise);

/// A line for each difference, indented, but only so many.
std::vector<std::string> linesOf(std::span<const Difference> differences, std::size_t most);

}  // namespace troupe::detail
