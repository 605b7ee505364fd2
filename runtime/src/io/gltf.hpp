#pragma once

#include <filesystem>
#include <troupe/world/asset.hpp>

namespace troupe::detail {

/// All triangles of a .gltf or .glb file's scene, where its nodes put them, as a collider of the kind `mesh`. Throws an
/// InputError for a file that is faulty or has none.
Collider readGltfMesh(const std::filesystem::path& path);

}  // namespace troupe::detail
