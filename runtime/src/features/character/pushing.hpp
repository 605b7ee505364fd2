#pragma once

#include "actors/actor_table.hpp"

namespace troupe::detail {

/// Shares the momentum of a character that has run into a dynamic body. Returns the velocity that the character loses.
Vec3 pushBody(Location body, Vec3 direction, Vec3 velocity, float characterMass);

}  // namespace troupe::detail
