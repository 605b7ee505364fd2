#pragma once

#include <string>
#include <string_view>
#include <troupe/world/world.hpp>

namespace troupe {

/// A world's state as compressed bytes, for another process of the same build. It is far quicker to make than a save,
/// but does not outlast a change of the definitions. Throws if the state is larger than 1 GiB.
std::string encodeSnapshot(const World& world);

/// Throws an InputError if the bytes are damaged, are of other definitions, or hold what no run could have made.
Snapshot decodeSnapshot(const Game& game, std::string_view bytes);

}  // namespace troupe
