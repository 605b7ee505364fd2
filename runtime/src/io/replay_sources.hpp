#pragma once

#include <troupe/io/replay.hpp>

namespace troupe::detail {

/// A file that a replay was recorded from.
struct ReplaySource {
  std::filesystem::path path;  ///< Empty if there is none.
  std::string digest;          ///< Of what it means, so that comments and spacing do not count.
};

struct ReplaySources {
  ReplaySource level;
  ReplaySource script;
};

/// The `sources` of a replay's start, with paths from its folder so that it can move together with them.
Value sourcesValue(const std::filesystem::path& replay, const RunStart& start, const RecordOptions& options,
                   const Game& game);
ReplaySources sourcesFromValue(const std::filesystem::path& replay, const Value& value);

}  // namespace troupe::detail
