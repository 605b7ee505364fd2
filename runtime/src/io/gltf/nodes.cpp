#include "io/gltf/nodes.hpp"

namespace troupe::detail {
namespace {

Affine matrixAt(std::span<const float> m, std::size_t item) {
  const std::size_t at = 16 * item;
  return {{vectorAt(m, at), vectorAt(m, at + 4), vectorAt(m, at + 8)}, vectorAt(m, at + 12)};
}

/// Translations, rotations and scales, of which any may be absent.
struct Placements {
  std::vector<float> translations, rotations, scales;

  std::size_t size() const { return std::max({translations.size() / 3, rotations.size() / 4, scales.size() / 3}); }

  Affine operator[](std::size_t item) const {
    const Vec3 axis = vectorAt(rotations, 4 * item);
    const Quat turn = normalized(Quat{axis.x, axis.y, axis.z, vectorAt(rotations, 4 * item + 1, {0, 0, 1}).z});
    const Vec3 scale = vectorAt(scales, 3 * item, {1, 1, 1});
    return {{turn * Vec3{scale.x, 0, 0}, turn * Vec3{0, scale.y, 0}, turn * Vec3{0, 0, scale.z}},
            vectorAt(translations, 3 * item)};
  }
};

Affine localOf(const GltfObject& node) {
  if (node["matrix"].size() == 16) return matrixAt(node["matrix"].numbers(), 0);
  return Placements{node["translation"].numbers(), node["rotation"].numbers(), node["scale"].numbers()}[0];
}

}  // namespace

// A skin's joints need not be in the scene, so this places all nodes.
Nodes::Nodes(const ModelFile& file, Accessors& accessors)
    : file_(&file), accessors_(&accessors), nodes_(GltfObject(file)["nodes"]), places_(nodes_.size()) {
  std::vector<std::optional<std::size_t>> parents(nodes_.size());
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    for (const std::size_t child : nodes_.at(node)["children"].indices()) parents[nodes_.checked(child)] = node;
  }
  std::vector<std::size_t> roots;
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    if (!parents[node]) roots.push_back(node);
  }
  for (const std::size_t node : withDescendants(std::move(roots)))
    places_[node] = (parents[node] ? places_[*parents[node]] : Affine{}).after(localOf(nodes_.at(node)));
}

std::vector<std::size_t> Nodes::withDescendants(std::vector<std::size_t> nodes) const {
  std::vector<bool> seen(nodes_.size());
  for (std::size_t next = 0; next < nodes.size(); ++next) {
    const std::size_t node = nodes[next];
    const std::vector<std::size_t> children = nodes_.at(node)["children"].indices();
    if (seen[node]) file_->refuse(fmt::format("node {} has two parents, or is its own ancestor", node));
    seen[node] = true;
    nodes.insert(nodes.end(), children.begin(), children.end());
  }
  return nodes;
}

std::vector<std::size_t> Nodes::inScene() const {
  const GltfObject root(*file_);
  return withDescendants(root["scenes"].at(root["scene"].indexOr(0))["nodes"].indices());
}

std::vector<Affine> Nodes::placesOf(std::size_t node) const {
  const GltfObject attributes = nodes_.at(node)["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
  const auto read = [&](std::string_view key, std::string_view type) {
    return attributes[key] ? accessors_->floats(attributes[key], type) : std::vector<float>();
  };
  const Placements instances{read("TRANSLATION", "VEC3"), read("ROTATION", "VEC4"), read("SCALE", "VEC3")};
  if (instances.size() == 0) return {places_[node]};
  accessors_->spend(16 * instances.size());
  std::vector<Affine> places(instances.size());
  for (std::size_t i = 0; i < places.size(); ++i) places[i] = places_[node].after(instances[i]);
  return places;
}

std::vector<Affine> Nodes::jointsOf(const GltfObject& skin) const {
  const GltfObject matrices = skin["inverseBindMatrices"];
  const std::vector<float> inverses = matrices ? accessors_->floats(matrices, "MAT4") : std::vector<float>();
  accessors_->spend(16 * skin["joints"].size());
  std::vector<Affine> joints;
  for (const std::size_t node : skin["joints"].indices()) {
    const Affine& place = places_[nodes_.checked(node)];
    if (matrices && inverses.size() / 16 <= joints.size()) file_->refuse("a skin has fewer matrices than joints");
    joints.push_back(matrices ? place.after(matrixAt(inverses, joints.size())) : place);
  }
  return joints;
}

}  // namespace troupe::detail
