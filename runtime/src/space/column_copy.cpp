#include "space/column_copy.hpp"

#include <algorithm>
#include <cstring>

namespace troupe::detail {

std::uint64_t ColumnCopy::update(const ColumnArrays& column, Rows block) {
  const std::size_t size = std::size_t{block.end - block.first} * column.width;
  const std::size_t sliceSize = std::size_t{sliceRows} * column.width;
  std::uint64_t changed = 0;
  lanes_.resize(column.lanes);
  for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
    lanes_[lane].resize(std::max(lanes_[lane].size(), std::size_t{block.end} * column.width));
    std::byte* copy = &lanes_[lane][std::size_t{block.first} * column.width];
    const std::byte* original = column.at(block.first, lane);
    if (std::memcmp(copy, original, size) == 0) continue;
    for (std::size_t at = 0, slice = 0; at < size; at += sliceSize, ++slice) {
      const std::size_t length = std::min(sliceSize, size - at);
      if (std::memcmp(copy + at, original + at, length) == 0) continue;
      std::memcpy(copy + at, original + at, length);
      changed |= std::uint64_t{1} << slice;
    }
  }
  return changed;
}

}  // namespace troupe::detail
