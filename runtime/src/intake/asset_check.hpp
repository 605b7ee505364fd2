#pragma once

#include "intake/level_references.hpp"

namespace troupe::detail {

/// If the level has a manifest, reports its faulty colliders, and what its actors ask of it in vain.
void checkAssets(const Level& level, const LevelReferences& references, Diagnostics& diagnostics);

}  // namespace troupe::detail
