#pragma once

#include "world/cast_list.hpp"

namespace troupe::detail {

/// If the level has a manifest, reports its faulty colliders, and what its actors ask of it in vain.
void checkAssets(const Level& level, const CastList& cast, Diagnostics& diagnostics);

}  // namespace troupe::detail
