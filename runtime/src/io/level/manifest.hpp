#pragma once

#include <filesystem>
#include <troupe/world/level.hpp>

#include "io/collider/collider_format.hpp"

namespace troupe::detail {

/// Reads a manifest, and the models that its colliders are made from. Throws an InputError with their faults.
std::vector<Asset> readManifest(const std::filesystem::path& path);

/// The same, without opening any model.
std::vector<Asset> readManifestWithoutColliders(const std::filesystem::path& path);

/// Makes a collider of an asset's key `collider`.
using ColliderResolver = std::function<Collider(const Entry& collider, const Mention& src)>;

std::vector<Asset> assetsFromValue(const Entry& list, const ColliderResolver& resolve, Diagnostics& diagnostics);
Value toValue(const std::vector<Asset>& assets, const WriteCollider& write);

}  // namespace troupe::detail
