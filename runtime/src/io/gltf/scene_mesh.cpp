#include "io/gltf/scene_mesh.hpp"

#include <numeric>

#include "actors/limits.hpp"
#include "core/text.hpp"
#include "io/gltf/nodes.hpp"

namespace troupe::detail {
namespace {

using Triangles = decltype(Collider::triangles);

constexpr std::string_view dracoExtension = "KHR_draco_mesh_compression";

/// Whether an extension is read here, or has no bearing on where triangles are.
bool isUnderstood(std::string_view extension) {
  constexpr std::array starts{"KHR_mesh_quantization",
                              "EXT_mesh_gpu_instancing",
                              "KHR_materials_",
                              "KHR_texture_",
                              "EXT_texture_",
                              "MSFT_texture_",
                              "KHR_lights_",
                              "EXT_lights_",
                              "KHR_xmp"};
  return std::ranges::any_of(starts, [&](std::string_view start) { return extension.starts_with(start); });
}

/// Keeps the order of the others.
void dropUnusedVertices(std::vector<Vec3>& vertices, Triangles& triangles) {
  std::vector<bool> used(vertices.size());
  for (const auto& triangle : triangles) {
    for (const std::uint32_t corner : triangle) used[corner] = true;
  }
  std::vector<std::uint32_t> places(vertices.size());
  std::uint32_t kept = 0;
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    if (used[index]) vertices[places[index] = kept++] = vertices[index];
  }
  vertices.resize(kept);
  for (auto& triangle : triangles) {
    for (std::uint32_t& corner : triangle) corner = places[corner];
  }
}

class SceneMesh {
 public:
  explicit SceneMesh(const ModelFile& file) : file_(&file), root_(file), accessors_(file), nodes_(file, accessors_) {}

  enum class ActorNodes { taken, leftOut };

  Collider read(ActorNodes actorNodes) {
    if (!root_["asset"]["version"].text().starts_with("2.")) file_->refuse("it is not glTF 2");
    const GltfObject required = root_["extensionsRequired"];
    for (std::size_t i = 0; i < required.size(); ++i) {
      if (!isUnderstood(required.at(i).text())) refuseExtension(required.at(i).text());
    }
    for (const std::size_t node : nodes_.inScene()) {
      if (actorNodes == ActorNodes::taken || !isActorNode(root_["nodes"].at(node))) addNode(node);
    }
    return std::move(mesh_);
  }

 private:
  enum Mode : std::size_t { triangleList = 4, triangleStrip, triangleFan };

  [[noreturn]] void refuseExtension(std::string_view extension) const {
    file_->refuse(fmt::format("it needs {}{}, from which no collider can be made; export it without that",
                              extension == dracoExtension ? "Draco compression, " : "the extension ",
                              shortened(extension)));
  }

  void addNode(std::size_t index) {
    const GltfObject node = root_["nodes"].at(index);
    if (!node["mesh"]) return;
    const GltfObject mesh = root_["meshes"].at(node["mesh"].index());
    const std::vector<float> weights = (node["weights"] ? node : mesh)["weights"].numbers();
    const auto joints = node["skin"] ? nodes_.jointsOf(root_["skins"].at(node["skin"].index())) : std::vector<Affine>();
    const std::vector<Affine> places = nodes_.placesOf(index);

    for (std::size_t i = 0; i < mesh["primitives"].size(); ++i) {
      const GltfObject primitive = mesh["primitives"].at(i);
      accessors_.spend(weights.size());
      if (!primitive["attributes"]["POSITION"] || primitive["mode"].indexOr(triangleList) < triangleList) continue;
      std::vector<Vec3> vertices = verticesOf(primitive, weights);
      // The joints alone place a skinned mesh, and not its node.
      const bool isSkinned = !joints.empty() && primitive["attributes"]["JOINTS_0"];
      if (isSkinned) vertices = skinned(vertices, primitive["attributes"], joints);
      Triangles triangles = trianglesOf(primitive, vertices.size());
      dropUnusedVertices(vertices, triangles);
      if (triangles.empty()) continue;
      if (isSkinned) add(vertices, triangles, {});
      for (std::size_t at = 0; at < places.size() && !isSkinned; ++at) add(vertices, triangles, places[at]);
    }
  }

  /// With its morph targets at these weights.
  std::vector<Vec3> verticesOf(const GltfObject& primitive, std::span<const float> weights) {
    const GltfObject position = primitive["attributes"]["POSITION"];
    if (primitive["extensions"][dracoExtension] && !root_["accessors"].at(position.index())["bufferView"])
      refuseExtension(dracoExtension);
    const std::vector<float> numbers = accessors_.floats(position, "VEC3");
    std::vector<Vec3> vertices(numbers.size() / 3);
    for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i] = vectorAt(numbers, 3 * i);

    for (std::size_t target = 0; target < std::min(weights.size(), primitive["targets"].size()); ++target) {
      const GltfObject moved = primitive["targets"].at(target)["POSITION"];
      if (weights[target] == 0 || !moved) continue;
      const std::vector<float> offsets = accessors_.floats(moved, "VEC3");
      if (offsets.size() != numbers.size()) file_->refuse("a morph target does not have its mesh's vertices");
      for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i] += vectorAt(offsets, 3 * i) * weights[target];
    }
    return vertices;
  }

  std::vector<Vec3> skinned(std::span<const Vec3> vertices, const GltfObject& attributes,
                            std::span<const Affine> joints) {
    std::vector<Vec3> sums(vertices.size());
    std::vector<float> totals(vertices.size());
    for (int set = 0; attributes[fmt::format("JOINTS_{}", set)]; ++set) {
      const auto influences = accessors_.integers(attributes[fmt::format("JOINTS_{}", set)], "VEC4");
      const auto weights = accessors_.floats(attributes[fmt::format("WEIGHTS_{}", set)], "VEC4");
      if (influences.size() != 4 * vertices.size() || weights.size() != influences.size())
        file_->refuse("a skinned mesh does not have joints and weights for each vertex");
      for (std::size_t i = 0; i < weights.size(); ++i) {
        if (weights[i] == 0) continue;
        if (influences[i] >= joints.size()) file_->refuse("a vertex has a joint that its skin does not");
        sums[i / 4] += joints[influences[i]].point(vertices[i / 4]) * weights[i];
        totals[i / 4] += weights[i];
      }
    }
    // As renderers do: quantised weights miss a sum of 1, and a vertex without any follows the first joint.
    for (std::size_t i = 0; i < sums.size(); ++i)
      sums[i] = totals[i] != 0 ? sums[i] / totals[i] : joints[0].point(vertices[i]);
    return sums;
  }

  Triangles trianglesOf(const GltfObject& primitive, std::size_t vertices) {
    std::vector<std::uint32_t> corners(vertices);
    std::iota(corners.begin(), corners.end(), 0);
    if (primitive["indices"]) corners = accessors_.integers(primitive["indices"], "SCALAR");
    if (std::ranges::any_of(corners, [&](auto corner) { return corner >= vertices; }))
      file_->refuse("an index is beyond its vertices");

    const std::size_t mode = primitive["mode"].indexOr(triangleList);
    Triangles triangles;
    for (std::size_t last = 2; last < corners.size(); last += mode == triangleList ? 3 : 1)
      triangles.push_back({corners[mode == triangleFan ? 0 : last - 2], corners[last - 1], corners[last]});
    return triangles;
  }

  void add(std::span<const Vec3> vertices, const Triangles& triangles, const Affine& place) {
    if (std::max(mesh_.vertices.size() + vertices.size(), mesh_.triangles.size() + triangles.size()) > maxMeshItems)
      file_->refuse(fmt::format("it has more than {} vertices or triangles", maxMeshItems));
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    for (const Vec3 vertex : vertices) {
      if (!isPlace(mesh_.vertices.emplace_back(place.point(vertex))))
        file_->refuse(fmt::format("each vertex must be {}", placeRule));
    }
    for (const auto& [a, b, c] : triangles) mesh_.triangles.push_back({first + a, first + b, first + c});
  }

  const ModelFile* file_;
  GltfObject root_;
  Accessors accessors_;
  Nodes nodes_;
  Collider mesh_{.kind = Collider::Kind::mesh};
};

}  // namespace

Collider meshOfScene(const ModelFile& file) {
  Collider mesh = SceneMesh(file).read(SceneMesh::ActorNodes::taken);
  if (mesh.triangles.empty()) file.refuse("its scene has no triangles");
  return mesh;
}

Collider sceneryOf(const ModelFile& file) { return SceneMesh(file).read(SceneMesh::ActorNodes::leftOut); }

}  // namespace troupe::detail
