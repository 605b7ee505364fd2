#pragma once

#include "world/actor_table.hpp"
#include "world/timeline.hpp"

namespace troupe::detail {

/// Takes an actor one step along its path. Returns whether it arrived at the path's end.
bool followWaypoints(Location actor, const Timeline& timeline, int stepRate);

}  // namespace troupe::detail
