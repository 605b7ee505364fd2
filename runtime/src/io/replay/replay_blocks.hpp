#pragma once

#include <optional>
#include <string>

#include "io/files/output_file.hpp"

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

// The container of a replay: a signature, a format number, and compressed blocks with a running checksum.
namespace troupe::detail {

enum class BlockKind : std::uint32_t {
  start = 1,
  input = 2,
  hashes = 3,
  end = 4,
  rewind = 5,
  details = 6,
  collider = 7,
  keyframe = 8
};

class BlockWriter {
 public:
  explicit BlockWriter(const std::filesystem::path& path);

  /// `noise` ends the content, and is not worth the time that trying to compress it takes.
  void write(BlockKind kind, std::string_view content, std::string_view noise = {});
  const OutputFile& file() const { return file_; }
  void flush() { file_.flush(); }
  /// Writes the end, and puts the file in its place.
  void finish();
  /// The bytes that the file would have if it were finished now.
  std::string asIfFinished();

 private:
  struct Free {
    void operator()(ZSTD_CCtx_s* stream) const;
  };

  OutputFile file_;
  std::unique_ptr<ZSTD_CCtx_s, Free> stream_;
  std::string packed_;
  std::uint64_t checksum_ = 0;
};

/// Every fault is an InputError.
class BlockReader {
 public:
  struct Block {
    BlockKind kind;
    std::string content;
  };

  /// If `partial`, a file ends without a fault where it is cut short.
  BlockReader(const std::filesystem::path& path, bool partial);

  /// Nothing, after the last block of a whole file.
  std::optional<Block> next();
  bool cutShort() const { return cutShort_; }
  /// Refuses the file as damaged in the block that was read last.
  [[noreturn]] void refuse(std::string_view fault) const;

 private:
  struct Free {
    void operator()(ZSTD_DCtx_s* stream) const;
  };

  bool isWholeBlockLeft() const;
  std::string_view take(std::size_t count);
  std::string unpack(std::string_view packed, std::size_t size) const;

  std::string path_;
  std::string bytes_;
  std::unique_ptr<ZSTD_DCtx_s, Free> stream_;
  bool partial_;
  bool cutShort_ = false;
  std::size_t position_ = 0;
  std::size_t blockStart_ = 0;
  std::uint64_t checksum_ = 0;
};

/// Whether a file is meant as a replay, by its extension: also `NAME.replay.partial` and `NAME.replay.2.partial`.
inline bool isReplayPath(const std::filesystem::path& path) {
  return path.extension() == ".replay" ||
         (path.extension() == ".partial" && path.filename().string().find(".replay.") != std::string::npos);
}

}  // namespace troupe::detail
