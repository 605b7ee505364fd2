#pragma once

#include <troupe/world/game.hpp>

namespace troupe::detail {

/// All that a class's definition says, with what it inherits and with the defaults filled in.
Value describeClass(const Game::Class& actorClass);

/// The defaults and settings of the game, as `game`, and of each class, that can affect a run: `{"Crate": {"coins": 3,
/// "root.mass": 2}}`.
Value settingsOf(const Game& game);

/// The same for the game file, and for a data table with its rows.
Value describeGame(const Game& game);
Value describeTable(const Game& game, const TableDefinition& table);

}  // namespace troupe::detail
