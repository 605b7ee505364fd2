#include "viewer/asset_files.hpp"

#include "core/text.hpp"
#include "io/document.hpp"
#include "io/gltf/model_file.hpp"
#include "io/level/manifest.hpp"

namespace troupe::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxAssetBytes = std::size_t{256} << 20U;

void publishModel(const ModelFile& model, const Publish& publish, Value& asset) {
  Value files = Value::map({});
  for (const std::string& uri : model.namedFiles()) files[uri] = publish(model.read(uri));
  asset["files"] = std::move(files);
  asset["url"] = publish(model.bytes());
}

}  // namespace

AssetSources assetSourcesOf(const fs::path& level) {
  const Document document = readDocument(level, {"actors", [](const Value& /*actor*/) { return true; }});
  const auto named = [&](std::string_view key) {
    const Value* value = document.root.find(key);
    return value != nullptr && value->asText() != nullptr ? *value->asText() : "";
  };
  return {named("assets").empty() ? fs::path() : level.parent_path() / named("assets"), level.parent_path(),
          named("scene")};
}

Value publishAssets(const AssetSources& sources, const Publish& publish, const Warn& warn,
                    const std::function<void(const fs::path&)>& willRead) {
  std::vector<Asset> assets =
      sources.manifest.empty() ? std::vector<Asset>() : readManifestWithoutColliders(sources.manifest);
  const std::size_t listed = assets.size();
  if (!sources.scene.empty()) assets.push_back({sources.scene, Asset::Type::model, sources.scene});
  Value published = toValue(assets, writtenOutValue);
  for (std::size_t index = 0; index < assets.size(); ++index) {
    const fs::path manifest = index < listed ? sources.manifest : sources.folder / "level";
    const fs::path file = manifest.parent_path() / assets[index].src;
    Value& asset = (*published.asList())[index];
    if (index == listed) asset["isScene"] = true;
    willRead(file);
    try {
      if (assets[index].type == Asset::Type::model) {
        const ModelFile model(file, manifest, maxAssetBytes);
        for (const std::string& uri : model.namedFiles()) willRead(model.namedPath(uri));
        publishModel(model, publish, asset);
      } else {
        asset["url"] = publish(readFile(file, maxAssetBytes));
      }
    } catch (const InputError& refusal) {
      const Problem& cause = refusal.problems().front();
      warn(fmt::format("the asset {} gets a stand-in: {}: {}", inQuotes(assets[index].id), cause.file, cause.message));
    }
  }
  return published;
}

}  // namespace troupe::detail
