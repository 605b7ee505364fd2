#pragma once

#include "features/bodies/body_columns.hpp"
#include "space/solids.hpp"

// The bodies that an actor's fields and components amount to.
namespace troupe::detail {

/// The body of one of an actor's shapes.
Body bodyOf(Location actor, const BodyColumns& columns, std::size_t component, const Solid& solid, float dt);

/// Writes what a physics step made of an actor's dynamic body.
void storeMotion(Location actor, const BodyColumns::Dynamic& columns, const Motion& motion);

/// Notes that a kinematic body is where its actor is, so that it has no velocity until the actor moves again.
void settleKinematic(Location actor, const BodyColumns::Kinematic& columns);

/// These throw unless the actor is a dynamic body.
Column<Vec3> angularVelocityOf(Location actor);
void applyImpulse(Location actor, Vec3 impulse, std::optional<Vec3> at);

}  // namespace troupe::detail
