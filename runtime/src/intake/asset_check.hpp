#pragma once

#include "intake/level_references.hpp"
#include "space/colliders.hpp"

namespace troupe::detail {

/// If the level has a manifest, reports its faulty ids, and what its actors ask of it in vain.
void checkAssets(const Level& level, const LevelReferences& references, Diagnostics& diagnostics);

/// Bakes those of the level's colliders that are not baked already, and reports the faulty ones. The level keeps them.
std::vector<AssetCollider> bakeColliders(const Level& level, Diagnostics& diagnostics);

}  // namespace troupe::detail
