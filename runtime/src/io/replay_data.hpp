#pragma once

#include <map>
#include <troupe/io/replay.hpp>

#include "io/hash_log.hpp"

namespace troupe::detail {

/// All that a replay holds.
struct ReplayData {
  std::string path;
  std::int64_t simulationVersion = 0;
  Value classes;  ///< What `settingsOf` gave for the game that recorded it.
  std::vector<std::string> columns;
  RunStart start;
  Step firstStep;  ///< That of the first hash, which is the start's.
  Script script;
  std::map<std::pair<Step, std::string>, std::shared_ptr<const Level>> levels;
  HashLog log;
};

/// Throws an InputError if the file is not a whole replay.
ReplayData readReplayData(const std::filesystem::path& path);

}  // namespace troupe::detail
