#include "io/level/manifest.hpp"

#include <set>

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "io/document.hpp"
#include "io/files/input_files.hpp"
#include "io/gltf/scene_mesh.hpp"
#include "io/key_reader.hpp"

namespace troupe::detail {
namespace {

constexpr int manifestFormat = 1;
constexpr std::array<std::string_view, 2> assetTypes{"model", "audio"};

/// The collider of that kind that fits a model.
Collider fitted(Collider::Kind kind, Collider model) {
  model.kind = kind;
  if (kind == Collider::Kind::convexHull) model.triangles.clear();
  if (kind == Collider::Kind::convexHull || kind == Collider::Kind::mesh) return model;
  const Bounds bounds = boundsAround(model.vertices);
  const Vec3 half = maxOf((bounds.max - bounds.min) / 2, {0.001F, 0.001F, 0.001F});
  const float radius = std::max({half.x, half.z, kind == Collider::Kind::sphere ? half.y : 0});
  return {kind, (bounds.min + bounds.max) / 2, half, radius, std::max(half.y - radius, 0.0F)};
}

/// A bare kind, or a mapping of nothing else, is made from the model.
Collider colliderInManifest(const std::filesystem::path& manifest, const Entry& entry, const Mention& src,
                            Diagnostics& diagnostics) {
  const auto* members = entry.value.asMap();
  const auto type = members != nullptr ? memberOf(entry, "type") : entry;
  if (!type || (members != nullptr && members->size() > 1)) return writtenOutCollider(entry, diagnostics);
  const auto kind = colliderKindFrom(*type, diagnostics);
  try {
    if (kind) return fitted(*kind, meshOfScene(ModelFile(manifest.parent_path() / src.text, manifest, maxJsonBytes)));
  } catch (const InputError& error) {
    diagnostics.include(error, src.origin);
  }
  return {};
}

std::vector<Asset> assetsInFile(const std::filesystem::path& path, bool withColliders) {
  const Document document = readDocument(path);
  Diagnostics diagnostics(document.source.get());
  const Entry root{document.root, "a manifest"};
  const bool isBareList = document.root.asMap() == nullptr;
  if (!isBareList) {
    KeyReader::requireFormat(document.root, manifestFormat, diagnostics);
    ValueReader(diagnostics).mapping(root, {"format", "assets"}, {"$schema"});
  }
  const auto list = isBareList ? root : memberOf(root, "assets");
  const ColliderResolver resolve = [&](const Entry& collider, const Mention& src) {
    return withColliders ? colliderInManifest(path, collider, src, diagnostics) : Collider();
  };
  std::vector<Asset> assets = list ? assetsFromValue(*list, resolve, diagnostics) : std::vector<Asset>();
  for (const Asset& asset : assets) InputFiles::note(path.parent_path() / asset.src);
  diagnostics.throwIfAny();
  return assets;
}

}  // namespace

std::vector<Asset> readManifest(const std::filesystem::path& path) { return assetsInFile(path, true); }

std::vector<Asset> readManifestWithoutColliders(const std::filesystem::path& path) {
  std::vector<Asset> assets = assetsInFile(path, false);
  for (Asset& asset : assets) asset.collider.reset();
  return assets;
}

std::vector<Asset> assetsFromValue(const Entry& list, const ColliderResolver& resolve, Diagnostics& diagnostics) {
  const ValueReader read(diagnostics);
  std::vector<Asset> all;
  std::set<std::string> ids;
  for (const Value& value : read.list(list)) {
    const KeyReader keys({value, "an asset"}, diagnostics, {"id", "type", "src"}, {"collider"});
    const Mention id = keys.requiredMention("id");
    if (!id.text.empty() && !ids.insert(id.text).second)
      diagnostics.error(id.origin, "two assets are called {}", inQuotes(id.text));
    const Mention src = keys.mention("src");
    const auto type = keys.entry("type") ? read.choice(*keys.entry("type"), assetTypes) : std::nullopt;
    Asset& asset = all.emplace_back(Asset{id.text, static_cast<Asset::Type>(type.value_or(0)), src.text});
    const auto given = keys.entry("collider");
    if (given && asset.type == Asset::Type::audio)
      diagnostics.error(given->value.origin, "only a model can have a collider");
    if (given && asset.type == Asset::Type::model) asset.collider = resolve(*given, src);
  }
  return all;
}

Value toValue(const std::vector<Asset>& assets, const WriteCollider& write) {
  Value::List values;
  for (const Asset& asset : assets) {
    Value& value = values.emplace_back(Value::map(
        {{"id", asset.id}, {"type", assetTypes.at(static_cast<std::size_t>(asset.type))}, {"src", asset.src}}));
    if (asset.collider) value["collider"] = write(*asset.collider);
  }
  return values;
}

}  // namespace troupe::detail
