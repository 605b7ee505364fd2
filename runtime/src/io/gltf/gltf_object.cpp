#include "io/gltf/gltf_object.hpp"

namespace troupe::detail {

void GltfObject::refuse(std::string_view expected) const {
  file_->refuse(fmt::format("it is not valid glTF 2: \"{}\" must be {}", key_, expected));
}

std::size_t GltfObject::size() const {
  if (value_ != nullptr && value_->asList() == nullptr) refuse("a list");
  return value_ != nullptr ? value_->asList()->size() : 0;
}

std::size_t GltfObject::checked(std::size_t index) const {
  if (index >= size()) file_->refuse(fmt::format("it has no {}[{}]", key_, index));
  return index;
}

GltfObject GltfObject::at(std::size_t index) const {
  const std::size_t item = checked(index);
  return {*file_, &(*value_->asList())[item], key_};
}

std::size_t GltfObject::index() const {
  const std::int64_t whole = value_ != nullptr ? value_->toInteger().value_or(-1) : -1;
  if (whole < 0 || whole > UINT32_MAX) refuse(fmt::format("a whole number from 0 to {}", UINT32_MAX));
  return static_cast<std::size_t>(whole);
}

float GltfObject::number() const {
  if (value_ == nullptr || !value_->toFloat()) refuse("a number");
  return std::clamp(*value_->toFloat(), -1e30F, 1e30F);
}

std::string_view GltfObject::text() const {
  if (value_ == nullptr || value_->asText() == nullptr) refuse("text");
  return *value_->asText();
}

std::vector<std::size_t> GltfObject::indices() const {
  std::vector<std::size_t> all(size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = at(i).index();
  return all;
}

std::vector<float> GltfObject::numbers() const {
  std::vector<float> all(size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = at(i).number();
  return all;
}

}  // namespace troupe::detail
