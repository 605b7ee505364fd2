#pragma once

#include <filesystem>
#include <map>
#include <utility>

namespace troupe::detail {

/// Notices when files are written, replaced, removed or made.
class FileWatch {
 public:
  /// To be called before the file is read, so that no change falls between the two.
  void add(const std::filesystem::path& file) { stamps_[file] = stampOf(file); }

  /// True once after a change, as soon as two calls in a row find the same: an editor may write in several parts.
  bool hasChanged() {
    bool isChanging = false;
    for (auto& [file, stamp] : stamps_) {
      const Stamp now = stampOf(file);
      isChanging |= std::exchange(stamp, now) != now;
    }
    return std::exchange(wasChanging_, isChanging) && !isChanging;
  }

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  static Stamp stampOf(const std::filesystem::path& file) {
    std::error_code ignored;
    return {std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)};
  }

  std::map<std::filesystem::path, Stamp> stamps_;
  bool wasChanging_ = false;
};

}  // namespace troupe::detail
