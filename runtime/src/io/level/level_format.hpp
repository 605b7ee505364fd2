#pragma once

#include <troupe/world/game.hpp>
#include <troupe/world/level.hpp>

#include "io/collider/collider_format.hpp"
#include "io/document.hpp"

namespace troupe::detail {

/// Whether a level may name actors that are not its own. One that is added to a running world may.
enum class Outsiders { refused, assumed };

/// Makes the assets of a level's key `assets`: the path of a manifest in a level's file, and a list in a replay.
using AssetsResolver = std::function<std::optional<std::vector<Asset>>(const Entry& assets)>;

/// Reads the form alone, without knowing any class. An actor whose class is not a name is left out.
Level levelFromValue(const Value& root, const AssetsResolver& resolve, Diagnostics& diagnostics);
std::optional<LevelActor> actorFromValue(const Value& value, Diagnostics& diagnostics);

/// What these make reads back as the same level or actor.
Value toValue(const Level& level, const WriteCollider& write);
Value toValue(const LevelActor& actor);

/// Checks a level against the game's classes, without a world.
void checkAgainst(const Game& game, const Level& level, Outsiders outsiders, Diagnostics& diagnostics);

/// Reads and checks a level, or throws an InputError. `taken` are its first actors, if the document lacks them.
Level levelFromDocument(const Document& document, const Game& game, Outsiders outsiders,
                        std::vector<LevelActor> taken = {});

}  // namespace troupe::detail
