#pragma once

#include <optional>
#include <string>

#include "io/output_file.hpp"

// The container of a replay: a signature, a format number, and compressed blocks with a running checksum.
namespace troupe::detail {

enum class BlockKind : std::uint32_t { start = 1, input = 2, hashes = 3, end = 4, rewind = 5 };

class BlockWriter {
 public:
  explicit BlockWriter(const std::filesystem::path& path);

  void write(BlockKind kind, std::string_view content);
  void flush() { file_.flush(); }
  /// Writes the end, and puts the file in its place.
  void finish();

 private:
  OutputFile file_;
  std::uint64_t checksum_ = 0;
};

/// Every fault is an InputError.
class BlockReader {
 public:
  struct Block {
    BlockKind kind;
    std::string content;
  };

  explicit BlockReader(const std::filesystem::path& path);

  /// Nothing, after the last block of a whole file.
  std::optional<Block> next();
  /// Refuses the file as damaged in the block that was read last.
  [[noreturn]] void refuse(std::string_view fault) const;

 private:
  std::string_view take(std::size_t count);

  std::string path_;
  std::string bytes_;
  std::size_t position_ = 0;
  std::size_t blockStart_ = 0;
  std::uint64_t checksum_ = 0;
};

/// Whether a file is meant as a replay, by its extension.
inline bool isReplayPath(const std::filesystem::path& path) { return path.extension() == ".replay"; }

}  // namespace troupe::detail
