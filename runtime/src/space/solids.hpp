#pragma once

#include "space/colliders.hpp"

namespace troupe::detail {

inline Pose poseOf(const Transform& transform) { return {transform.position, transform.rotation}; }

/// One of an actor's shapes, where it is now. A character's capsule stands upright on the actor's position.
Solid solidOf(Location actor, std::size_t component, const Colliders& colliders);

/// The same for a shape that is no mesh.
Solid primitiveOf(Location actor, std::size_t component);

/// One of an actor's shapes, if the actor had another transform. It is not for a character's capsule.
Solid solidOf(Location actor, std::size_t component, const Colliders& colliders, const Transform& root);

}  // namespace troupe::detail
