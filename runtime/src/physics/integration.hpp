#pragma once

#include "physics/body_store.hpp"

namespace troupe::detail {

/// Slows a dynamic body by its damping, and keeps its speeds within the limits.
void damp(StoredBody& body, float dt);

/// Moves a dynamic body through one step. A fast one stops at the first fixed or kinematic body in its way, and keeps
/// its velocity for the next step's contact to resolve.
void advance(StoredBody& body, const BodyStore& bodies, float dt);

}  // namespace troupe::detail
