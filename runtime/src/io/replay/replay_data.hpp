#pragma once

#include <map>
#include <troupe/io/replay.hpp>

#include "io/replay/hash_log.hpp"
#include "io/replay/keyframes.hpp"
#include "io/replay/replay_sources.hpp"

namespace troupe::detail {

/// All that a replay holds.
struct ReplayData {
  std::string path;
  std::int64_t simulationVersion = 0;
  std::string physics;  ///< The fingerprint.
  ReplaySources sources;
  Value classes;  ///< What `settingsOf` gave for the game that recorded it.
  std::vector<std::string> columns;
  RunStart start;
  Step firstStep;  ///< That of the first hash, which is the start's.
  Script script;
  std::map<std::pair<Step, std::string>, std::shared_ptr<const Level>> levels;
  HashLog log;
  Keyframes keyframes;
  std::vector<std::string> details;  ///< Blocks of a DetailWriter's lines.
  bool cutShort = false;
  bool failed = false;  ///< In the step after the last that has a hash.

  bool endsInFailure() const { return failed && !cutShort; }
  /// The step that it leads to.
  Step end() const { return firstStep + std::ssize(log.hashes) - (endsInFailure() ? 0 : 1); }
  std::uint64_t hashAt(Step step) const { return log.hashes[static_cast<std::size_t>(step - firstStep)]; }
};

/// Throws unless the game is tuned as the start says, if it does.
void requireTuningOf(const RunStart& start, const Game& game);

/// Throws an InputError if the file is not a whole replay.
ReplayData readReplayData(const std::filesystem::path& path, const ReadReplayOptions& options);

}  // namespace troupe::detail
