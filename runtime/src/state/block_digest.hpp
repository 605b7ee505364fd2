#pragma once

#include <troupe/state/column_store.hpp>

namespace troupe::detail {

/// Of some rows of a column, in all its lanes. The width of the vectors that it uses changes no result.
std::uint64_t digestOfRows(const ColumnArrays& column, Rows rows, int mostWords = 8);

}  // namespace troupe::detail
