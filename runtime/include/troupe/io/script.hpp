#pragma once

#include <filesystem>
#include <troupe/world/world.hpp>

namespace troupe {

/// Commands, each with the step at whose start it runs.
class Script {
 public:
  /// Adds a command after any others of the same step.
  void add(Step step, Command command);

  /// The step of the last command; 0 if there is none.
  Step lastStep() const { return commands_.empty() ? Step{} : commands_.back().step; }

  /// Submits the commands of the world's next step.
  void submitNext(World& world) const;

 private:
  struct Timed {
    Step step;
    Command command;
  };

  std::vector<Timed> commands_;
};

/// Reads a script in JSON or YAML, with the levels that it loads. Throws an InputError with its faults. Whether the
/// actors that it names exist is found out only when it runs.
Script readScript(const std::filesystem::path& path, const Game& game);

}  // namespace troupe
