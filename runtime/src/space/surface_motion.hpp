#pragma once

#include "space/scene_index.hpp"
#include "space/whole_bodies.hpp"

namespace troupe::detail {

/// How fast an entry moves at a point, if it is of a dynamic body, a character or a kinematic body. A kinematic body's
/// velocity is that of its move since the last `bodies` phase. A fixed body has none, even if it was moved.
Vec3 surfaceVelocity(const SceneIndex::Entry& entry, Vec3 point, WholeBodies& wholes, float dt);

/// The `friction` of an entry's shape.
float surfaceFriction(const SceneIndex::Entry& entry);

}  // namespace troupe::detail
