#pragma once

#include "intake/level_loader.hpp"
#include "intake/players.hpp"

namespace troupe::detail {

/// What commands act on.
struct CommandTargets {
  Actors& actors;
  LevelLoader& levels;
  Attachments& attachments;
  GameParts& parts;
  Signals& signals;
  Players& players;
};

/// Checks a command's keys and carries it out. What it refuses, with an InputError, changes nothing. `subject` becomes
/// the first actor that the command names, as soon as that is found.
void carryOut(const Command& command, const CommandTargets& targets, Location& subject);

}  // namespace troupe::detail
