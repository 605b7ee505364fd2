#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <troupe/io/replay.hpp>
#include <vector>

namespace troupe::net {

/// By the names that hooks ask for them by.
using NamedLevels = std::map<std::string, std::shared_ptr<const Level>>;

/// A confirmed step that gave a client another hash than it gave the server.
struct Desync {
  Step step;
  std::string failure;  ///< If that step failed on the client, why.

  /// The step whose state the server sent to mend it, if the client got that far, and how the two then differed. The
  /// server's values are `before`, and the client's `after`.
  std::optional<Step> comparedAt;
  std::vector<Difference> differences;

  /// The last state that both had, and the confirmed commands from there to `lastStep`.
  RunStart start;
  Script script;
  NamedLevels levels;
  Step lastStep;

  /// What happened, with a line for each of the first differences.
  std::string text(std::size_t maxDifferences = SIZE_MAX) const;

  /// Plays those commands again, and writes that as a replay.
  void writeReplay(const Game& game, const std::filesystem::path& path) const;
};

}  // namespace troupe::net
