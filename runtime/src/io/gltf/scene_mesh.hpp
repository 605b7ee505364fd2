#pragma once

#include <troupe/world/asset.hpp>

#include "io/gltf/model_file.hpp"

namespace troupe::detail {

/// All triangles of a model's scene, where they are drawn without animation, as a collider of the kind `mesh`. Throws
/// an InputError for a model that is faulty or has none.
Collider meshOfScene(const ModelFile& file);
/// The same without the nodes that stand for actors. It may have no triangles.
Collider sceneryOf(const ModelFile& file);

}  // namespace troupe::detail
