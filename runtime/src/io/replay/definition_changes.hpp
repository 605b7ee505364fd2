#pragma once

#include <troupe/world/game.hpp>

namespace troupe::detail {

/// A line for each setting of the game that is not what `settingsOf` gave for an earlier version. What was renamed is
/// compared with what it was before. New classes are left out, since they change no run.
std::vector<std::string> changesSince(const Value& settings, const Game& game);

}  // namespace troupe::detail
