#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <troupe/state/column_store.hpp>

namespace troupe::detail {

/// A column as it was last seen, to narrow a marked block down to the rows that changed.
class ColumnCopy {
 public:
  /// A block has one bit of a word for each of its slices.
  static constexpr Row sliceRows = blockRows / 64;

  /// Copies a block, and returns the slices that differed, or were forgotten.
  std::uint64_t update(const ColumnArrays& column, Rows block);
  /// Follows the removal of rows, given in ascending order.
  void remove(const ColumnArrays& column, std::span<const Row> rows);
  /// For rows that have moved: their block, and all later ones.
  void forgetFrom(Row row) { isKnown_.resize(std::min<std::size_t>(isKnown_.size(), row / blockRows)); }

  /// For a copy that never forgets: copies a block, and calls `visit(row)` at least once for each row that differed.
  template <class Visit>
  void updateRows(const ColumnArrays& column, Rows block, Visit visit) {
    update(column, block, [&](Rows slice, const std::byte* copy, const std::byte* original) {
      for (Row row = slice.first; row < slice.end; ++row) {
        const std::size_t at = std::size_t{row - slice.first} * column.width;
        if (std::memcmp(copy + at, original + at, column.width) != 0) visit(row);
      }
    });
  }

  /// Calls `visit(rows)` for each of the slices of a block that `update` returned.
  template <class Visit>
  static void forEachSlice(std::uint64_t slices, Rows block, Visit visit) {
    for (; slices != 0; slices &= slices - 1) {
      const Row first = block.first + static_cast<Row>(std::countr_zero(slices)) * sliceRows;
      visit(Rows{first, std::min(first + sliceRows, block.end)});
    }
  }

 private:
  /// Calls `differs(slice, copy, original)` for one lane of a slice, just before that is copied.
  template <class Differs>
  void update(const ColumnArrays& column, Rows block, Differs differs) {
    const std::size_t width = column.width;
    lanes_.resize(column.lanes);
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
      lanes_[lane].resize(std::max(lanes_[lane].size(), block.end * width));
      std::byte* copy = &lanes_[lane][block.first * width];
      const std::byte* original = column.at(block.first, lane);
      if (std::memcmp(copy, original, (block.end - block.first) * width) == 0) continue;
      for (Row first = block.first; first < block.end; first += sliceRows) {
        const Rows slice{first, std::min(first + sliceRows, block.end)};
        const std::size_t at = (first - block.first) * width;
        const std::size_t length = (slice.end - first) * width;
        if (std::memcmp(copy + at, original + at, length) == 0) continue;
        differs(slice, copy + at, original + at);
        std::memcpy(copy + at, original + at, length);
      }
    }
  }

  std::vector<std::vector<std::byte>> lanes_;
  std::vector<bool> isKnown_;  ///< For each block.
};

}  // namespace troupe::detail
