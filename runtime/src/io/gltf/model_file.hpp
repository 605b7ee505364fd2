#pragma once

#include <filesystem>

#include "io/document.hpp"

namespace troupe::detail {

/// A .gltf or .glb file, and the files that it names. Each fault is an InputError of that file.
class ModelFile {
 public:
  /// `manifest` is the one that names it.
  ModelFile(std::filesystem::path path, const std::filesystem::path& manifest, std::size_t maxBytes);

  const std::string& bytes() const { return bytes_; }
  const Value& json() const { return json_.root; }
  /// The second chunk of a .glb, which is its first buffer.
  std::string_view binaryChunk() const { return chunk(1); }

  /// The URIs of the buffers and images that are files of their own.
  std::vector<std::string> namedFiles() const;

  /// Where such a file would be. It may not be there, or not be allowed.
  std::filesystem::path namedPath(std::string_view uri) const;
  /// The bytes of such a file, or of a `data:` URI. A model may come from anyone and must not bring the user's other
  /// files into a save or a page, so a file must be under the model's folder or the manifest's, with links followed.
  std::string read(std::string_view uri) const;

  [[noreturn]] void refuse(std::string fault) const;

 private:
  std::filesystem::path pathOf(std::string_view uri) const;
  std::string_view chunk(int index) const;

  std::filesystem::path path_;
  std::filesystem::path manifestFolder_;
  std::size_t maxBytes_;
  std::string bytes_;
  Document json_;
};

}  // namespace troupe::detail
