#include "io/gltf.hpp"

#include <tiny_gltf.h>

#include <cstring>
#include <numeric>
#include <set>

#include "io/document.hpp"
#include "world/limits.hpp"

namespace troupe::detail {
namespace {

constexpr std::size_t maxMeshItems = 4'000'000;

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

/// The first chunk of a binary glTF file.
std::string jsonChunkOf(std::string_view bytes) {
  constexpr std::size_t lengthAt = 12;
  constexpr std::size_t start = 20;
  if (bytes.size() < start) return {};
  std::uint32_t length = 0;
  std::memcpy(&length, &bytes[lengthAt], sizeof length);
  const std::string_view chunk = bytes.substr(start, length);
  return std::string(chunk.substr(0, chunk.find('\0')));  // Some exporters pad it with zeros.
}

/// Reads a file that a model names. The library's own function has no limit.
bool readBeside(std::vector<unsigned char>* into, std::string* fault, const std::string& path, void* /*user*/) {
  try {
    const std::string bytes = readFile(path, maxJsonBytes);
    into->assign(bytes.begin(), bytes.end());
    return true;
  } catch (const InputError& refusal) {
    *fault = refusal.problems().front().message;
    return false;
  }
}

/// The library checks little of what a file's numbers point to, so all of that is checked here.
class GltfReader {
 public:
  explicit GltfReader(const std::filesystem::path& path) : path_(path.string()) {
    std::string bytes = readFile(path, maxJsonBytes);
    const bool isBinary = bytes.starts_with("glTF");
    // For its located errors, its limit on nesting, and its encodings.
    const auto json = parseDocument(path_, isBinary ? jsonChunkOf(bytes) : bytes, Syntax::json).source;
    if (!isBinary) bytes = json->text;
    tinygltf::TinyGLTF loader;
    loader.SetImageLoader([](auto...) { return true; }, nullptr);
    loader.SetFsCallbacks({tinygltf::FileExists, tinygltf::ExpandFilePath, readBeside});
    std::string fault;
    std::string warning;
    const auto size = static_cast<unsigned>(bytes.size());
    const std::string folder = path.parent_path().string();
    const bool loaded =
        isBinary ? loader.LoadBinaryFromMemory(&model_, &fault, &warning,
                                               reinterpret_cast<const unsigned char*>(bytes.data()), size, folder)
                 : loader.LoadASCIIFromString(&model_, &fault, &warning, bytes.data(), size, folder);
    require(loaded, "it is not valid glTF 2: " + fault.substr(0, fault.find('\n')));
  }

  Collider read() {
    const tinygltf::Scene& scene = at(model_.scenes, std::max(model_.defaultScene, 0), "scene");
    std::vector<std::pair<int, Affine>> pending;
    pending.reserve(model_.nodes.size());
    for (const int node : scene.nodes) pending.emplace_back(node, Affine{});
    std::set<int> seen;
    for (std::size_t next = 0; next < pending.size(); ++next) {
      const auto [index, parent] = pending[next];
      const tinygltf::Node& node = at(model_.nodes, index, "node");
      require(seen.insert(index).second, fmt::format("node {} has two parents, or is its own ancestor", index));
      const Affine place = parent.after(localOf(node));
      for (const int child : node.children) pending.emplace_back(child, place);
      if (node.mesh < 0) continue;
      for (const tinygltf::Primitive& primitive : at(model_.meshes, node.mesh, "mesh").primitives)
        add(primitive, place);
    }
    require(!mesh_.triangles.empty(), "its scene has no triangles");
    return std::move(mesh_);
  }

 private:
  void require(bool holds, const std::string& fault) const {
    if (!holds) throw InputError(path_, fault);
  }

  template <class T>
  const T& at(const std::vector<T>& items, int index, std::string_view what) const {
    require(static_cast<std::size_t>(index) < items.size(), fmt::format("it has no {} {}", what, index));
    return items[static_cast<std::size_t>(index)];
  }

  static Vec3 vectorAt(const std::vector<double>& numbers, std::size_t first, Vec3 otherwise = {}) {
    if (numbers.size() < first + 3) return otherwise;
    const auto narrow = [&](std::size_t i) { return static_cast<float>(std::clamp(numbers[first + i], -1e30, 1e30)); };
    return {narrow(0), narrow(1), narrow(2)};
  }

  static Affine localOf(const tinygltf::Node& node) {
    const std::vector<double>& m = node.matrix;
    if (m.size() == 16) return {{vectorAt(m, 0), vectorAt(m, 4), vectorAt(m, 8)}, vectorAt(m, 12)};
    const Vec3 axis = vectorAt(node.rotation, 0);
    const Quat turn = normalized(Quat{axis.x, axis.y, axis.z, vectorAt(node.rotation, 1, {0, 0, 1}).z});
    const Vec3 scale = vectorAt(node.scale, 0, {1, 1, 1});
    return {{turn * Vec3{scale.x, 0, 0}, turn * Vec3{0, scale.y, 0}, turn * Vec3{0, 0, scale.z}},
            vectorAt(node.translation, 0)};
  }

  /// Each item is `size` bytes, which are the low ones of a `T`.
  template <class T>
  std::vector<T> itemsOf(const tinygltf::Accessor& accessor, std::size_t size) const {
    require(!accessor.sparse.isSparse && accessor.bufferView >= 0,
            "its mesh is sparse or compressed; export it without compression");
    const tinygltf::BufferView& view = at(model_.bufferViews, accessor.bufferView, "buffer view");
    const std::vector<unsigned char>& buffer = at(model_.buffers, view.buffer, "buffer").data;
    const std::size_t stride = view.byteStride != 0 ? view.byteStride : size;
    require(accessor.count <= 3 * maxMeshItems, "it has too many vertices or triangles");
    const std::size_t length = accessor.count == 0 ? 0 : (accessor.count - 1) * stride + size;
    require(view.byteOffset <= buffer.size() && view.byteLength <= buffer.size() - view.byteOffset &&
                accessor.byteOffset <= view.byteLength && length <= view.byteLength - accessor.byteOffset,
            "an accessor reaches beyond its buffer");
    std::vector<T> items(accessor.count);
    for (std::size_t i = 0; i < items.size(); ++i) {
      std::memcpy(static_cast<void*>(&items[i]), &buffer[view.byteOffset + accessor.byteOffset + i * stride], size);
    }
    return items;
  }

  std::vector<std::uint32_t> cornersOf(const tinygltf::Primitive& primitive, std::size_t vertices) const {
    std::vector<std::uint32_t> corners(vertices);
    std::iota(corners.begin(), corners.end(), 0);
    if (primitive.indices < 0) return corners;
    const tinygltf::Accessor& accessor = at(model_.accessors, primitive.indices, "accessor");
    const int size = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor.componentType));
    require(accessor.type == TINYGLTF_TYPE_SCALAR && size > 0 && size <= 4, "its indices are not whole numbers");
    corners = itemsOf<std::uint32_t>(accessor, static_cast<std::size_t>(size));
    require(std::ranges::all_of(corners, [&](auto c) { return c < vertices; }), "an index is beyond its vertices");
    return corners;
  }

  void add(const tinygltf::Primitive& primitive, const Affine& place) {
    const auto position = primitive.attributes.find("POSITION");
    if (position == primitive.attributes.end() || primitive.mode < TINYGLTF_MODE_TRIANGLES) return;  // Points or lines.
    const tinygltf::Accessor& accessor = at(model_.accessors, position->second, "accessor");
    require(accessor.type == TINYGLTF_TYPE_VEC3 && accessor.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT,
            "its positions are not floats; export it without quantization");
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    for (const Vec3 vertex : itemsOf<Vec3>(accessor, sizeof(Vec3))) {
      if (!isPlace(mesh_.vertices.emplace_back(place.point(vertex)))) {
        require(false, fmt::format("each vertex must be {}", placeRule));
      }
    }
    const std::vector<std::uint32_t> corners = cornersOf(primitive, accessor.count);
    const bool isFan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
    for (std::size_t last = 2; last < corners.size(); last += primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
      mesh_.triangles.push_back(
          {first + corners[isFan ? 0 : last - 2], first + corners[last - 1], first + corners[last]});
    }
    require(std::max(mesh_.vertices.size(), mesh_.triangles.size()) <= maxMeshItems,
            fmt::format("it has more than {} vertices or triangles", maxMeshItems));
  }

  std::string path_;
  tinygltf::Model model_;
  Collider mesh_{.kind = Collider::Kind::mesh};
};

}  // namespace

Collider readGltfMesh(const std::filesystem::path& path) { return GltfReader(path).read(); }

}  // namespace troupe::detail
