#pragma once

#include <optional>
#include <troupe/world/game.hpp>

#include "cli/report.hpp"

// The commands of a game's executable, each with what its command line gave. A path that was not given is empty.
namespace troupe::detail {

struct RunOptions {
  std::string input;  ///< A level or a replay.
  std::string load;
  std::string script;
  std::optional<std::int64_t> steps;
  std::optional<std::uint64_t> seed;
  bool force = false;
  std::string record;
  bool compact = false;
  std::string save;
  std::string hashes;
  std::string trace;
  std::vector<std::string> watch;
};

void runCommand(const Game& game, RunOptions options, Report& report);
void verifyCommand(const Game& game, const std::vector<std::string>& paths, Report& report);
void validateCommand(const Game& game, const std::vector<std::string>& paths, Report& report);
void describeCommand(const Game& game, const std::string& className, Report& report);

}  // namespace troupe::detail
