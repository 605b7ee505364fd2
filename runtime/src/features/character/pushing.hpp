#pragma once

#include "actors/actor_table.hpp"

namespace troupe::detail {

/// Shares the momentum of a character that has run into a dynamic body, in a level direction. Returns the velocity that
/// the character has left.
Vec3 pushBody(Location body, Vec3 direction, Vec3 velocity, float characterMass);

}  // namespace troupe::detail
