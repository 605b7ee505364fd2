#pragma once

#include "world/simulation.hpp"

namespace troupe::test {

/// Lets a test change actors through their handles between steps, as if each line of it were in `World::edit`.
inline void allowDirectChanges(World& world) { detail::Simulation::of(world).grant(detail::Access::write); }

}  // namespace troupe::test
