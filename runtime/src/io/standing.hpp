#pragma once

#include <troupe/world/world.hpp>

namespace troupe::detail {

/// How a match stands: its `step`, `hash` and `globals`, and for each of its `seats` the `state` and the `inventory`.
Value standingOf(const World& world);

}  // namespace troupe::detail
