#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <troupe/core/error.hpp>

namespace troupe::detail {

/// Writes beside its destination, and takes that place only when it is committed. `-` is standard output; that, a pipe
/// and a device are written directly. A failure throws an Error that names the file.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Removes what was not committed.
  ~OutputFile();

  /// After a failed write, what there is stays, and the error says where.
  void keepIfItFails() { keepsRemains_ = true; }

  void write(std::string_view bytes);
  /// Hands what was written to the system, so that it outlives this process.
  void flush();
  void commit();

 private:
  struct Close {
    void operator()(std::FILE* file) const;
  };

  [[noreturn]] void fail(int code);

  std::filesystem::path path_;
  std::filesystem::path destination_;  ///< With links followed.
  std::filesystem::path temporary_;    ///< Empty if there is none.
  std::unique_ptr<std::FILE, Close> file_;
  bool keepsRemains_ = false;
  std::optional<Error> failure_;
};

}  // namespace troupe::detail
