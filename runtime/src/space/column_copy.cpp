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

void ColumnCopy::remove(const ColumnArrays& column, std::span<const Row> rows) {
  for (std::vector<std::byte>& lane : lanes_) {
    if (lane.empty()) continue;
    const auto size = static_cast<Row>(lane.size() / column.width);
    const std::span gaps(rows.begin(), std::ranges::lower_bound(rows, size));
    if (!gaps.empty()) closeGaps(lane.data(), column.width, gaps, size);
  }
}

}  // namespace troupe::detail
