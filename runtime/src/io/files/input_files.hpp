#pragma once

#include <filesystem>

namespace troupe::detail {

/// While one exists, the files that any thread reads are noted, and an OutputFile refuses to replace them. A command
/// has one, so that nothing has to list what a level, a script or a model brings in.
class InputFiles {
 public:
  InputFiles();
  InputFiles(const InputFiles&) = delete;
  InputFiles& operator=(const InputFiles&) = delete;
  ~InputFiles();

  static void note(const std::filesystem::path& path);
  /// For a file that the command is meant to write anew.
  static void release(const std::filesystem::path& path);
  static bool has(const std::filesystem::path& path);
};

}  // namespace troupe::detail
