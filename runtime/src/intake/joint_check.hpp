#pragma once

#include "intake/level_references.hpp"

namespace troupe::detail {

/// Reports the joints that make no sense, among actors that are sound otherwise.
void checkJoints(std::span<const LevelActor> actors, const LevelReferences& references, Diagnostics& diagnostics);

}  // namespace troupe::detail
