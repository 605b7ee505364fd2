#pragma once

#include <filesystem>
#include <troupe/world/world.hpp>

namespace troupe {

/// Something that should hold after a step.
struct Expectation {
  Step step;
  Value command;        ///< The `expect` as a script has it.
  std::string place{};  ///< `file:line:column`, if a script's file gave it.
};

/// A command, with the step at whose start it runs.
struct TimedCommand {
  Step step;
  Command command;
};

/// Commands and expectations.
class Script {
 public:
  /// Adds a command after any others of the same step.
  void add(Step step, Command command);

  /// Adds an `expect` as a script would have it, its `step` included. Throws an InputError if it is malformed.
  void expect(const Value& command, std::string place = {});

  /// The step of the last command or expectation; 0 if there is none.
  Step lastStep() const;
  /// In the order of their steps.
  std::span<const TimedCommand> commands() const { return commands_; }
  std::span<const Expectation> expectations() const { return expectations_; }

  /// Submits the commands of the world's next step.
  void submitNext(World& world) const;

 private:
  std::vector<TimedCommand> commands_;
  std::vector<Expectation> expectations_;
};

/// Reads a script in JSON or YAML, with the levels that it loads. Throws an InputError with its faults. Whether the
/// actors that it names exist is found out only when it runs.
Script readScript(const std::filesystem::path& path, const Game& game);

}  // namespace troupe
