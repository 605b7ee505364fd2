#pragma once

#include <troupe/world/world.hpp>

// A scene in which everything that a step can do happens all the time.
namespace troupe::test {

/// Bricks that fall through volumes onto a moving platform, a chain of attachments, and a spawner. Before them come
/// `crowd` Puppets and as many Motes, of which the first few soon end, so that all later rows move.
Level busyLevel(int crowd = 0);

/// Cues the hooks that keep that level busy. They keep no state outside the world, and allocate nothing.
void cueBusyPlay();

/// Any kind of command for that level. Some are refused.
Command randomCommand(std::uint64_t seed);

}  // namespace troupe::test
