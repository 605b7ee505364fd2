#pragma once

#include <filesystem>
#include <troupe/world/asset.hpp>

#include "core/value_reader.hpp"

namespace troupe::detail {

/// Reads a manifest, and the models that its colliders are made from. Throws an InputError with their faults.
std::vector<Asset> readManifest(const std::filesystem::path& path);

/// As a replay holds them, with every collider written out.
Value toValue(const std::vector<Asset>& assets);
std::vector<Asset> assetsFromValue(const Entry& list, Diagnostics& diagnostics);

}  // namespace troupe::detail
