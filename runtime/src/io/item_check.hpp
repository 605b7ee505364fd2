#pragma once

#include <troupe/io/script.hpp>

#include "core/diagnostics.hpp"

// Any name is an item. But in a game that declares some, one that it does not declare is most likely misspelt.
namespace troupe::detail {

std::vector<Problem> undeclaredItem(std::string_view item, const Game& game);
std::vector<Problem> undeclaredItems(const Level& level, const Game& game);
/// Those of the levels that it loads too. `source` is the script's file.
std::vector<Problem> undeclaredItems(const Script& script, const Source* source, const Game& game);

}  // namespace troupe::detail
