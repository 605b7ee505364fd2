#pragma once

#include <troupe/state/type.hpp>

namespace troupe::detail {

/// What snapshots call the values of Ease, in their order.
std::vector<Named> easeNames();

}  // namespace troupe::detail
