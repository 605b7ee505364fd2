#pragma once

#include <filesystem>
#include <troupe/world/game.hpp>
#include <troupe/world/level.hpp>

namespace troupe {

/// Reads a level in JSON or YAML, and checks it against the game's classes. Throws an InputError with its faults.
Level readLevel(const std::filesystem::path& path, const Game& game);

/// Provides the levels that hooks ask for as files, by their paths from `folder`. Each is read once.
LevelProvider levelsInFolder(std::filesystem::path folder, const Game& game);

}  // namespace troupe
