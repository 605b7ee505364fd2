#pragma once

#include <filesystem>
#include <troupe/world/level.hpp>

namespace troupe::detail {

/// The folder of a provider that `levelsInFolder` has made; empty for any other.
std::filesystem::path folderOf(const LevelProvider& provider);

}  // namespace troupe::detail
