#pragma once

#include "features/bodies/body_columns.hpp"
#include "space/colliders.hpp"

// Between an actor's columns and its bodies.
namespace troupe::detail {

/// The body of an actor that is dynamic.
Body dynamicBodyOf(Location actor, const BodyColumns::Dynamic& columns);

/// The body of one shape of any other actor, without its family. The shape is that solid.
Body shapeBodyOf(Location actor, std::size_t component, const Solid& solid, const Colliders& colliders, float dt);

/// Writes what a physics step made of a dynamic body.
void storeMotion(Location actor, const BodyColumns::Dynamic& columns, const Motion& motion);

/// Notes that a kinematic body is where its actor is, so that it has no velocity until the actor moves again.
void settleKinematic(Location actor);

}  // namespace troupe::detail
