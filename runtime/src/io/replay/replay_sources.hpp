#pragma once

#include <troupe/io/replay.hpp>

#include "io/files/output_file.hpp"

namespace troupe::detail {

/// A file that a replay was recorded from.
struct ReplaySource {
  std::filesystem::path path;  ///< Empty if there is none.
  std::string digest;          ///< Of what it means, so that comments and spacing do not count.
};

struct ReplaySources {
  ReplaySource level;
  ReplaySource script;
  std::filesystem::path levels;  ///< The folder of those that hooks ask for.
};

/// The `sources` of a replay's start, with paths from its folder so that it can move together with them.
Value sourcesValue(const OutputFile& replay, const RunStart& start, const RecordOptions& options, const World& world);
ReplaySources sourcesFromValue(const std::filesystem::path& replay, const Value& value);

}  // namespace troupe::detail
