#pragma once

#include "world/colliders.hpp"

// The bodies that an actor's fields and components amount to.
namespace troupe::detail {

/// One of an actor's shapes, where it is now. A character's capsule stands upright on the actor's position.
Solid solidOf(Location actor, std::size_t component, const Colliders& colliders);
/// The same for a shape that is no mesh.
Solid primitiveOf(Location actor, std::size_t component);

/// The body of one of an actor's shapes.
Body bodyOf(Location actor, std::size_t component, const Solid& solid, float dt);

/// Writes what a physics step made of an actor's dynamic body.
void storeMotion(Location actor, const Motion& motion);

/// Notes that a kinematic body is where its actor is, so that it has no velocity until the actor moves again.
void settleKinematic(Location actor);

/// These throw unless the actor is a dynamic body.
const DynamicColumns& dynamicColumnsOf(Location actor);
void applyImpulse(Location actor, Vec3 impulse, std::optional<Vec3> at);

}  // namespace troupe::detail
