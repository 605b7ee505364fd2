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

fs::path manifestOf(const fs::path& level) {
  const Document document = readDocument(level, {"actors", [](const Value& /*actor*/) { return true; }});
  const Value* named = document.root.find("assets");
  return named != nullptr && named->asText() != nullptr ? level.parent_path() / *named->asText() : fs::path();
}

Value publishAssets(const fs::path& manifest, const Publish& publish, const Warn& warn) {
  const std::vector<Asset> assets = manifest.empty() ? std::vector<Asset>() : readManifest(manifest);
  Value published = toValue(assets, writtenOutValue);
  for (std::size_t index = 0; index < assets.size(); ++index) {
    const fs::path file = manifest.parent_path() / assets[index].src;
    Value& asset = (*published.asList())[index];
    try {
      if (assets[index].type == Asset::Type::model) {
        publishModel(ModelFile(file, manifest, maxAssetBytes), publish, asset);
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
