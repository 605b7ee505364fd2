#pragma once

#include <filesystem>
#include <optional>

namespace troupe::detail {

/// Where writing to a path leads.
struct Destination {
  /// `-` is standard output.
  explicit Destination(const std::filesystem::path& path);

  bool isStandardOutput() const { return descriptor == 1; }
  bool operator==(const Destination&) const = default;

  /// If it is one that the process has open, as with `/dev/stdout`. Whoever opened it has chosen whether to append.
  std::optional<int> descriptor;
  /// If it is a file, which need not exist: its absolute path, with links followed. Empty for a pipe or a device.
  std::filesystem::path file;
};

/// Where a path leads that a file gives from its own folder.
std::filesystem::path pathFrom(const std::filesystem::path& file, const std::filesystem::path& path);

}  // namespace troupe::detail
