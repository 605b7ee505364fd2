#include "space/column_copy.hpp"

namespace troupe::detail {

std::uint64_t ColumnCopy::update(const ColumnArrays& column, Rows block) {
  std::uint64_t changed = 0;
  update(column, block, [&](Rows slice, const std::byte* /*copy*/, const std::byte* /*original*/) {
    changed |= std::uint64_t{1} << (slice.first - block.first) / sliceRows;
  });
  const Row index = block.first / blockRows;
  isKnown_.resize(std::max<std::size_t>(isKnown_.size(), index + 1));
  if (!isKnown_[index]) changed = UINT64_MAX >> (blockRows - (block.end - block.first)) / sliceRows;
  isKnown_[index] = true;
  return changed;
}

}  // namespace troupe::detail
