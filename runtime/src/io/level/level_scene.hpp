#pragma once

#include <filesystem>
#include <troupe/world/game.hpp>
#include <troupe/world/level.hpp>

#include "core/value_reader.hpp"

namespace troupe::detail {

/// Adds to a level the actors and the scenery of the model that its key `scene` names. The scenery's asset has that
/// name as its id and its `src`.
void addScene(Level& level, const std::filesystem::path& levelFile, const Entry& scene, const Game& game,
              Diagnostics& diagnostics);

}  // namespace troupe::detail
