#include "io/gltf/model_file.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "core/text.hpp"
#include "io/base64.hpp"

namespace troupe::detail {
namespace {

namespace fs = std::filesystem;

/// In a URI, unlike in a form, a plus is a plus.
std::string withoutPercentEscapes(std::string_view uri) {
  std::string path;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    unsigned char byte = 0;
    const bool isEscape = uri[i] == '%' && i + 2 < uri.size() &&
                          std::from_chars(&uri[i + 1], &uri[i + 2] + 1, byte, 16).ptr == &uri[i + 2] + 1;
    path += isEscape ? static_cast<char>(byte) : uri[i];
    if (isEscape) i += 2;
  }
  return path;
}

bool liesUnder(const fs::path& file, const fs::path& folder) {
  const fs::path way = file.lexically_relative(fs::weakly_canonical(folder));
  return !way.empty() && *way.begin() != "..";
}

}  // namespace

ModelFile::ModelFile(fs::path path, const fs::path& manifest, std::size_t maxBytes)
    : path_(std::move(path)),
      manifestFolder_(fs::absolute(manifest).parent_path()),
      maxBytes_(maxBytes),
      bytes_(readFile(path_, maxBytes)) {
  const std::string_view text = chunk(0);
  // Some exporters pad the chunk with zeros.
  json_ = parseDocument(
      path_.string(), bytes_.starts_with("glTF") ? std::string(text.substr(0, text.find('\0'))) : bytes_, Syntax::json);
}

std::string_view ModelFile::chunk(int index) const {
  constexpr std::size_t fileHeader = 12;
  constexpr std::size_t chunkHeader = 8;
  if (!bytes_.starts_with("glTF")) return {};
  for (std::size_t at = fileHeader; at + chunkHeader <= bytes_.size(); --index) {
    std::uint32_t length = 0;
    std::memcpy(&length, &bytes_[at], sizeof length);
    if (index == 0) return std::string_view(bytes_).substr(at + chunkHeader, length);
    at += chunkHeader + length;
  }
  return {};
}

std::vector<std::string> ModelFile::namedFiles() const {
  std::vector<std::string> uris;
  for (const char* key : {"buffers", "images"}) {
    const Value* list = json().find(key);
    if (list == nullptr || list->asList() == nullptr) continue;
    for (const Value& item : *list->asList()) {
      const Value* uri = item.find("uri");
      if (uri != nullptr && uri->asText() != nullptr && !uri->asText()->starts_with("data:"))
        uris.push_back(*uri->asText());
    }
  }
  return uris;
}

fs::path ModelFile::namedPath(std::string_view uri) const {
  return fs::absolute(path_).parent_path() / withoutPercentEscapes(uri);
}

fs::path ModelFile::pathOf(std::string_view uri) const {
  const fs::path folder = fs::absolute(path_).parent_path();
  const fs::path named = namedPath(uri);
  std::error_code missing;
  const fs::path file = fs::canonical(named, missing);
  if (missing || named.string().find('\0') != std::string::npos || !fs::is_regular_file(file))
    refuse(fmt::format("it needs {}, but there is no such file beside it", inQuotes(uri)));
  if (!liesUnder(file, folder) && !liesUnder(file, manifestFolder_))
    refuse(fmt::format("{} is outside its folder and the manifest's", inQuotes(uri)));
  return file;
}

std::string ModelFile::read(std::string_view uri) const {
  if (!uri.starts_with("data:")) return readFile(pathOf(uri), maxBytes_);
  const std::size_t comma = uri.find(',');
  if (comma == std::string_view::npos || !uri.substr(0, comma).ends_with(";base64")) refuse("a data URI is not base64");
  return fromBase64(withoutPercentEscapes(uri.substr(comma + 1)));
}

void ModelFile::refuse(std::string fault) const { throw InputError(path_.string(), std::move(fault)); }

}  // namespace troupe::detail
