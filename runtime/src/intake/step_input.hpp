#pragma once

#include <troupe/world/command.hpp>

namespace troupe::detail {

/// All that entered a step from outside, which is what a recording has to keep.
struct StepInput {
  struct ProvidedLevel {
    std::string name;
    std::shared_ptr<const Level> level;
  };

  std::vector<Command> commands;
  /// For each command so far, whether the world refused it. Such a one changed nothing, and may be malformed.
  std::vector<bool> refused;
  std::vector<ProvidedLevel> levels;  ///< Those that hooks asked for.
  /// The items of packed inputs that were not refused, each after its seat as a count. They follow the commands.
  std::string packed;
};

}  // namespace troupe::detail
