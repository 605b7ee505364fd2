#pragma once

#include "world/actor_table.hpp"

// The bodies that an actor's fields and components amount to.
namespace troupe::detail {

/// The body of one of a playing actor's shapes, if that blocks at the moment.
std::optional<Body> bodyOf(Location actor, std::size_t component, float dt);

/// Writes what a physics step made of an actor's dynamic body.
void storeMotion(Location actor, const Motion& motion);

/// Notes that a kinematic body is where its actor is, so that it has no velocity until the actor moves again.
void settleKinematic(Location actor);

/// These throw unless the actor is a dynamic body.
const DynamicColumns& dynamicColumnsOf(Location actor);
void applyImpulse(Location actor, Vec3 impulse, std::optional<Vec3> at);

}  // namespace troupe::detail
