#include "space/column_copy.hpp"

namespace troupe::detail {

std::uint64_t ColumnCopy::update(const ColumnArrays& column, Rows block) {
  std::uint64_t changed = 0;
  update(column, block, [&](Rows slice, const std::byte* /*copy*/, const std::byte* /*original*/) {
    changed |= std::uint64_t{1} << (slice.first - block.first) / sliceRows;
  });
  return changed;
}

}  // namespace troupe::detail
