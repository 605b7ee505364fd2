#pragma once

#include <troupe/world/game.hpp>

#include "io/document.hpp"

namespace troupe::detail {

/// What any world of the game will refuse of a valid script: inputs, buttons and messages that it does not have.
std::vector<Problem> foreseenRefusals(const Document& script, const Game& game);

}  // namespace troupe::detail
