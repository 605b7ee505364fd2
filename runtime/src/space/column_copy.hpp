#pragma once

#include <bit>
#include <troupe/state/column_store.hpp>

namespace troupe::detail {

/// A column as it was last seen, to narrow a marked block down to the rows that changed.
class ColumnCopy {
 public:
  /// A block has one bit of a word for each of its slices.
  static constexpr Row sliceRows = blockRows / 64;

  /// Copies a block, and returns the slices that differed.
  std::uint64_t update(const ColumnArrays& column, Rows block);

  /// Calls `visit(rows)` for each of those slices of a block.
  template <class Visit>
  static void forEachSlice(std::uint64_t slices, Rows block, Visit visit) {
    for (; slices != 0; slices &= slices - 1) {
      const Row first = block.first + static_cast<Row>(std::countr_zero(slices)) * sliceRows;
      visit(Rows{first, std::min(first + sliceRows, block.end)});
    }
  }

 private:
  std::vector<std::vector<std::byte>> lanes_;
};

}  // namespace troupe::detail
