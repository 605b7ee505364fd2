#pragma once

#include "io/gltf/model_file.hpp"

namespace troupe::detail {

/// One of the JSON objects of a model, which may be absent. A member of the wrong kind refuses the model.
class GltfObject {
 public:
  explicit GltfObject(const ModelFile& file) : file_(&file), value_(&file.json()) {}

  explicit operator bool() const { return value_ != nullptr; }
  /// Only if it is there.
  const Value& value() const { return *value_; }
  GltfObject operator[](std::string_view key) const {
    return {*file_, value_ != nullptr ? value_->find(key) : nullptr, key};
  }

  /// Of a list; one that is absent is empty.
  std::size_t size() const;
  GltfObject at(std::size_t index) const;
  /// Returns the index, if the list has such an item.
  std::size_t checked(std::size_t index) const;

  /// These refuse one that is absent.
  std::size_t index() const;
  float number() const;
  std::string_view text() const;
  std::size_t indexOr(std::size_t otherwise) const { return value_ != nullptr ? index() : otherwise; }
  bool isTrue() const { return value_ != nullptr && *value_ == Value(true); }
  /// A list of indices, or of numbers. One that is absent is empty.
  std::vector<std::size_t> indices() const;
  std::vector<float> numbers() const;

 private:
  GltfObject(const ModelFile& file, const Value* value, std::string_view key)
      : file_(&file), value_(value), key_(key) {}

  [[noreturn]] void refuse(std::string_view expected) const;

  const ModelFile* file_;
  const Value* value_;
  std::string key_;
};

}  // namespace troupe::detail
