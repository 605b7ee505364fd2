#include "viewer/asset_files.hpp"

#include <charconv>
#include <cstring>

#include "core/text.hpp"
#include "io/document.hpp"
#include "io/manifest.hpp"

namespace troupe::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxAssetBytes = std::size_t{256} << 20U;

/// All of a .gltf file, or the first chunk of a .glb.
std::string jsonOfModel(const std::string& bytes) {
  constexpr std::size_t lengthAt = 12;
  constexpr std::size_t chunkAt = 20;
  if (!bytes.starts_with("glTF") || bytes.size() < chunkAt) return bytes;
  std::uint32_t length = 0;
  std::memcpy(&length, bytes.data() + lengthAt, sizeof length);
  return bytes.substr(chunkAt, length);
}

std::vector<std::string> filesNamedBy(const Value& model) {
  std::vector<std::string> uris;
  for (const char* key : {"buffers", "images"}) {
    const Value* list = model.find(key);
    if (list == nullptr || list->asList() == nullptr) continue;
    for (const Value& item : *list->asList()) {
      const Value* uri = item.find("uri");
      if (uri != nullptr && uri->asText() != nullptr && !uri->asText()->starts_with("data:"))
        uris.push_back(*uri->asText());
    }
  }
  return uris;
}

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
  const fs::path way = fs::weakly_canonical(file).lexically_relative(fs::weakly_canonical(folder));
  return !way.empty() && *way.begin() != "..";
}

/// A model may come from anyone, and must not bring the user's other files into a page.
Value publishFilesOf(const fs::path& model, const std::string& bytes, const fs::path& manifest,
                     const Publish& publish) {
  const fs::path folder = fs::absolute(model).parent_path();
  Value files = Value::map({});
  for (const std::string& uri : filesNamedBy(parseDocument(model.string(), jsonOfModel(bytes), Syntax::json).root)) {
    const fs::path file = folder / withoutPercentEscapes(uri);
    if (!liesUnder(file, folder) && !liesUnder(file, fs::absolute(manifest).parent_path()))
      throw InputError(model.string(), fmt::format("{} is outside its folder and the manifest's", inQuotes(uri)));
    files[uri] = publish(readFile(file, maxAssetBytes));
  }
  return files;
}

}  // namespace

fs::path manifestOf(const fs::path& level) {
  const Document document = readDocument(level, {"actors", [](const Value& /*actor*/) { return true; }});
  const Value* named = document.root.find("assets");
  return named != nullptr && named->asText() != nullptr ? level.parent_path() / *named->asText() : fs::path();
}

Value publishAssets(const fs::path& manifest, const Publish& publish, const Warn& warn) {
  const std::vector<Asset> assets = manifest.empty() ? std::vector<Asset>() : readManifest(manifest);
  Value published = toValue(assets);
  for (std::size_t index = 0; index < assets.size(); ++index) {
    const fs::path file = manifest.parent_path() / assets[index].src;
    Value& asset = (*published.asList())[index];
    try {
      std::string bytes = readFile(file, maxAssetBytes);
      if (assets[index].type == Asset::Type::model) asset["files"] = publishFilesOf(file, bytes, manifest, publish);
      asset["url"] = publish(std::move(bytes));
    } catch (const InputError& refusal) {
      const Problem& cause = refusal.problems().front();
      warn(fmt::format("the asset {} gets a stand-in: {}: {}", inQuotes(assets[index].id), cause.file, cause.message));
    }
  }
  return published;
}

}  // namespace troupe::detail
