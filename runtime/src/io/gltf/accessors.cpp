#include "io/gltf/accessors.hpp"

#include <cstring>

namespace troupe::detail {
namespace {

enum ComponentType : std::size_t { int8 = 5120, uint8, int16, uint16, uint32 = 5125, float32 };

/// Calls `visit` with a zero of that type. Returns false if there is no such type.
template <class Visit>
bool withComponentType(std::size_t type, Visit visit) {
  switch (type) {
    case int8: return visit(std::int8_t{}), true;
    case uint8: return visit(std::uint8_t{}), true;
    case int16: return visit(std::int16_t{}), true;
    case uint16: return visit(std::uint16_t{}), true;
    case uint32: return visit(std::uint32_t{}), true;
    case float32: return visit(float{}), true;
    default: return false;
  }
}

template <class T, class Stored>
T componentAt(const char* bytes, bool normalized) {
  Stored stored{};
  std::memcpy(&stored, bytes, sizeof stored);
  if constexpr (std::is_floating_point_v<T> && std::is_integral_v<Stored>) {
    if (normalized) return std::max(static_cast<T>(stored) / static_cast<T>(std::numeric_limits<Stored>::max()), T{-1});
  }
  return static_cast<T>(stored);  // NOLINT(bugprone-signed-char-misuse): it is a number.
}

}  // namespace

void Accessors::spend(std::size_t numbers) {
  constexpr std::size_t most = 50 * maxMeshItems;
  constexpr std::size_t overhead = 64;
  spent_ += numbers + overhead;
  if (spent_ > most) file_->refuse(fmt::format("its scene takes more than {} numbers to work out", most));
}

std::string_view Accessors::buffer(std::size_t index) {
  if (const auto known = buffers_.find(index); known != buffers_.end()) return known->second;
  const GltfObject described = root_["buffers"].at(index);
  std::string_view bytes = index == 0 ? file_->binaryChunk() : "";
  if (const GltfObject uri = described["uri"]) {
    const auto [content, isNew] = contents_.try_emplace(uri.text());
    if (isNew) content->second = file_->read(uri.text());
    bytes = content->second;
  }
  const std::size_t length = described["byteLength"].index();
  if (bytes.size() < length)
    file_->refuse(fmt::format("buffer {} has {} of its {} bytes", index, bytes.size(), length));
  return buffers_[index] = bytes.substr(0, length);
}

/// `place` has a `bufferView`, and perhaps a `byteOffset`.
template <class T>
std::vector<T> Accessors::readView(const GltfObject& place, const Layout& layout) {
  const GltfObject view = root_["bufferViews"].at(place["bufferView"].index());
  const std::string_view whole = buffer(view["buffer"].index());
  const std::size_t start = view["byteOffset"].indexOr(0);
  const std::size_t length = view["byteLength"].index();
  const std::size_t offset = place["byteOffset"].indexOr(0);

  std::vector<T> numbers;
  const bool isKnown = withComponentType(layout.componentType, [&]<class Stored>(Stored /*zero*/) {
    if (std::is_integral_v<T> && !std::is_unsigned_v<Stored>) file_->refuse("its indices are not whole numbers");
    const std::size_t size = layout.components * sizeof(Stored);
    const std::size_t stride = std::max(view["byteStride"].indexOr(0), size);
    if (start + length > whole.size() || (layout.count > 0 && offset + (layout.count - 1) * stride + size > length))
      file_->refuse("an accessor reaches beyond its buffer");
    numbers.reserve(layout.count * layout.components);
    for (std::size_t item = 0; item < layout.count; ++item) {
      for (std::size_t at = 0; at < size; at += sizeof(Stored))
        numbers.push_back(componentAt<T, Stored>(&whole[start + offset + item * stride + at], layout.normalized));
    }
  });
  if (!isKnown)
    file_->refuse(fmt::format("it is not valid glTF 2: there is no componentType {}", layout.componentType));
  return numbers;
}

template <class T>
std::vector<T> Accessors::read(const GltfObject& reference, std::string_view type) {
  const GltfObject accessor = root_["accessors"].at(reference.index());
  if (accessor["type"].text() != type)
    file_->refuse(fmt::format("accessor {} must be of the type {}", reference.index(), type));
  const std::size_t components = type == "SCALAR" ? 1 : type == "VEC3" ? 3 : type == "VEC4" ? 4 : 16;
  Layout layout{accessor["componentType"].index(), accessor["normalized"].isTrue(), components,
                accessor["count"].index()};
  if (layout.count > 3 * maxMeshItems) file_->refuse("it has too many vertices or triangles");
  spend(layout.count * components);
  std::vector<T> numbers =
      accessor["bufferView"] ? readView<T>(accessor, layout) : std::vector<T>(layout.count * components);

  const GltfObject sparse = accessor["sparse"];
  if (!sparse) return numbers;
  const std::size_t count = std::exchange(layout.count, sparse["count"].index());
  if (layout.count > count) file_->refuse("a sparse accessor has more changes than items");
  const GltfObject indices = sparse["indices"];
  const auto items = readView<std::uint32_t>(indices, {indices["componentType"].index(), false, 1, layout.count});
  const std::vector<T> values = readView<T>(sparse["values"], layout);
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i] >= count) file_->refuse("a sparse accessor changes an item that it does not have");
    std::copy_n(&values[i * components], components, &numbers[items[i] * components]);
  }
  return numbers;
}

std::vector<float> Accessors::floats(const GltfObject& reference, std::string_view type) {
  return read<float>(reference, type);
}

std::vector<std::uint32_t> Accessors::integers(const GltfObject& reference, std::string_view type) {
  return read<std::uint32_t>(reference, type);
}

}  // namespace troupe::detail
