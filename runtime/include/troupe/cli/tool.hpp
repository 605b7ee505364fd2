#pragma once

#include <troupe/world/game.hpp>

namespace troupe {

/// Runs the command line of a game's executable, and returns its exit status. `troupe::main` is a `main` that calls it.
int runTool(const Game& game, int argc, const char* const* argv);

/// From now on, a crash in a step first names the step, the actor and the hook on standard error. `runTool` calls it.
void nameCrashes();

}  // namespace troupe
