#pragma once

#include <string>

#include "state/state.hpp"

namespace troupe::detail {

/// A column's digest, cut to what it takes to tell that it differs. 0 stands for a table without rows.
inline std::uint16_t shortDigest(std::uint64_t digest) {
  return digest == 0 ? 0 : static_cast<std::uint16_t>(digest % UINT16_MAX + 1);
}

/// The hashes of consecutive steps, and for each the short digests of the columns that it changed.
struct HashLog {
  std::vector<std::uint64_t> hashes;
  std::vector<std::uint32_t> changeCounts;  ///< One for each hash.
  std::vector<std::uint32_t> columns;       ///< One for each change: a position in the replay's list of columns.
  std::vector<std::uint16_t> digests;       ///< Likewise.

  /// First what compresses well: the number of hashes, the counts and the columns. Then the hashes and the digests.
  std::array<std::string, 2> pack() const;
  /// Appends both parts of what `pack` made. Returns false if it is malformed.
  bool unpack(std::string_view bytes, std::size_t columnCount);

  /// Keeps only the first `count` hashes.
  void truncate(std::size_t count);
};

/// Walks a log forward, and keeps the latest short digest of every column.
class DigestCursor {
 public:
  DigestCursor(const HashLog& log, std::size_t columnCount) : log_(&log), latest_(columnCount) {}

  /// As they are after the first `count` hashes, which is no fewer than in the last call.
  std::span<const std::uint16_t> after(std::size_t count);

 private:
  const HashLog* log_;
  std::vector<std::uint16_t> latest_;
  std::size_t hashes_ = 0;
  std::size_t changes_ = 0;
};

}  // namespace troupe::detail
