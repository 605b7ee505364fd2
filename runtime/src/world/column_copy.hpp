#pragma once

#include <troupe/state/column_store.hpp>

namespace troupe::detail {

/// A column as it was last seen, to narrow a marked block down to the rows that changed.
class ColumnCopy {
 public:
  /// A block has one bit of a word for each of its slices.
  static constexpr Row sliceRows = blockRows / 64;

  /// Copies a block, and returns the slices that differed.
  std::uint64_t update(const ColumnArrays& column, Rows block);

 private:
  std::vector<std::vector<std::byte>> lanes_;
};

}  // namespace troupe::detail
