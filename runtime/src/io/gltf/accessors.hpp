#pragma once

#include <map>

#include "io/gltf/gltf_object.hpp"

namespace troupe::detail {

/// A collider has at most this many vertices, and as many triangles.
inline constexpr std::size_t maxMeshItems = 4'000'000;

/// Reads the arrays of numbers in a model, whether they are sparse, quantised or interleaved.
class Accessors {
 public:
  explicit Accessors(const ModelFile& file) : file_(&file), root_(file) {}

  /// The components of all items of the accessor that `reference` gives. `type` is such as "VEC3".
  std::vector<float> floats(const GltfObject& reference, std::string_view type);
  std::vector<std::uint32_t> integers(const GltfObject& reference, std::string_view type);

  /// Counts toward a limit on the work for one model, in which a few bytes can ask for the same numbers without end.
  void spend(std::size_t numbers);

 private:
  struct Layout {
    std::size_t componentType;
    bool normalized;
    std::size_t components;
    std::size_t count;
  };

  template <class T>
  std::vector<T> read(const GltfObject& reference, std::string_view type);
  template <class T>
  std::vector<T> readView(const GltfObject& place, const Layout& layout);
  std::string_view buffer(std::size_t index);

  const ModelFile* file_;
  GltfObject root_;
  std::map<std::string_view, std::string> contents_;  ///< By URI.
  std::map<std::size_t, std::string_view> buffers_;
  std::size_t spent_ = 0;
};

}  // namespace troupe::detail
