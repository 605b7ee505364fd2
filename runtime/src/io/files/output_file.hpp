#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <troupe/core/error.hpp>

#include "io/files/destination.hpp"
#include "platform/system.hpp"

namespace troupe::detail {

/// Writes beside its destination, as `NAME.partial`, and takes that place only when it is committed. A descriptor, a
/// pipe and a device are written directly. A failure throws an Error that names the file, and so does a destination
/// that is among the InputFiles.
class OutputFile {
 public:
  /// Whether what was written is of use without the rest. It then stays after a failed write, and `NAME.partial` is
  /// always that of the latest crash: an earlier one gets a number.
  enum class Remains { useless, useful };

  /// Who may read it: those who could read the file that it replaces, or from its first byte on only its owner.
  enum class Readers { usual, owner };

  explicit OutputFile(std::filesystem::path path, Remains remains = Remains::useless, Readers readers = Readers::usual);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Removes what was not committed.
  ~OutputFile();

  /// How this file can refer to another: from its own folder or, if it has none, from the root.
  std::string pathTo(const std::filesystem::path& other) const;
  /// The bytes that were written.
  std::size_t size() const { return size_; }

  void write(std::string_view bytes);
  /// Hands what was written to the system, so that it outlives this process.
  void flush();
  void commit();

  /// All that was written so far, unless it went directly to its destination.
  std::string readBack();

  /// Whether writing `other` could make a temporary file with this name.
  static bool isTemporaryOf(const std::filesystem::path& file, const std::filesystem::path& other);

 private:
  void openTemporary(Readers readers);
  void setAsideEarlierRemains() const;
  std::filesystem::path temporaryName(int number) const;
  void refuseInput();
  [[noreturn]] void fail(int code);
  [[noreturn]] void fail(std::string_view cause);

  std::filesystem::path path_;
  Destination destination_;
  std::filesystem::path temporary_;  ///< Empty if there is none.
  File file_;
  Remains remains_;
  std::size_t size_ = 0;
  std::optional<Error> failure_;
};

}  // namespace troupe::detail
