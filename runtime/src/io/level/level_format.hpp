#pragma once

#include <troupe/world/game.hpp>
#include <troupe/world/level.hpp>

#include "io/document.hpp"

namespace troupe::detail {

/// Whether a level may name actors that are not its own. One that is added to a running world may.
enum class Outsiders { refused, assumed };

/// Reads the form alone, without knowing any class. An actor whose class is not a name is left out. A level's file has
/// a `folder`, from which its manifest is found; in a replay there is none, and the assets are in the level itself.
Level levelFromValue(const Value& root, Diagnostics& diagnostics,
                     const std::optional<std::filesystem::path>& folder = {});
std::optional<LevelActor> actorFromValue(const Value& value, Diagnostics& diagnostics);

/// What these make reads back as the same level or actor.
Value toValue(const Level& level);
Value toValue(const LevelActor& actor);

/// Checks a level against the game's classes, without a world.
void checkAgainst(const Game& game, const Level& level, Outsiders outsiders, Diagnostics& diagnostics);

/// Reads and checks a level, or throws an InputError. `taken` are its first actors, if the document lacks them.
Level levelFromDocument(const Document& document, const Game& game, Outsiders outsiders,
                        std::vector<LevelActor> taken = {});

}  // namespace troupe::detail
