#pragma once

#include "io/gltf/accessors.hpp"

namespace troupe::detail {

/// An affine transform: where it takes the three axes, and the origin.
struct Affine {
  std::array<Vec3, 3> axes{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}};
  Vec3 origin;

  Vec3 direction(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
  Vec3 point(Vec3 v) const { return origin + direction(v); }
  Affine after(const Affine& inner) const {
    return {{direction(inner.axes[0]), direction(inner.axes[1]), direction(inner.axes[2])}, point(inner.origin)};
  }
};

/// The three numbers from `first` on.
inline Vec3 vectorAt(std::span<const float> numbers, std::size_t first, Vec3 otherwise = {}) {
  return numbers.size() >= first + 3 ? Vec3{numbers[first], numbers[first + 1], numbers[first + 2]} : otherwise;
}

/// Whether a node of a level's scene stands for an actor.
inline bool isActorNode(const GltfObject& node) { return static_cast<bool>(node["extras"]["class"]); }

/// Where a model's nodes are, in its own space.
class Nodes {
 public:
  Nodes(const ModelFile& file, Accessors& accessors);

  /// Those of the model's scene, level by level.
  std::vector<std::size_t> inScene() const;
  const Affine& placeOf(std::size_t node) const { return places_[node]; }
  /// Where a node's mesh appears: once, or for each of its instances.
  std::vector<Affine> placesOf(std::size_t node) const;
  /// Where each joint of a skin takes a vertex.
  std::vector<Affine> jointsOf(const GltfObject& skin) const;

 private:
  std::vector<std::size_t> withDescendants(std::vector<std::size_t> nodes) const;

  const ModelFile* file_;
  Accessors* accessors_;
  GltfObject nodes_;
  std::vector<Affine> places_;
};

}  // namespace troupe::detail
