#include "io/level/manifest.hpp"

#include <set>

#include "actors/limits.hpp"
#include "core/geometry.hpp"
#include "io/document.hpp"
#include "io/files/input_files.hpp"
#include "io/gltf/scene_mesh.hpp"
#include "io/key_reader.hpp"

namespace troupe::detail {
namespace {

constexpr int manifestFormat = 1;
constexpr std::array<std::string_view, 2> assetTypes{"model", "audio"};
constexpr std::array<std::string_view, 5> colliderKinds{"box", "sphere", "capsule", "convexHull", "mesh"};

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

class ManifestReader {
 public:
  /// Without its file, no model is opened.
  ManifestReader(std::optional<std::filesystem::path> file, Diagnostics& diagnostics)
      : file_(std::move(file)), diagnostics_(&diagnostics), read_(diagnostics) {}

  std::vector<Asset> assets(const Entry& list) {
    std::vector<Asset> all;
    std::set<std::string> ids;
    for (const Value& value : read_.list(list)) {
      const KeyReader keys({value, "an asset"}, *diagnostics_, {"id", "type", "src"}, {"collider"});
      const Mention id = keys.requiredMention("id");
      if (!id.text.empty() && !ids.insert(id.text).second)
        diagnostics_->error(id.origin, "two assets are called {}", inQuotes(id.text));
      const Mention src = keys.mention("src");
      if (file_) InputFiles::note(file_->parent_path() / src.text);
      Asset& asset =
          all.emplace_back(Asset{id.text, static_cast<Asset::Type>(choice(keys.entry("type"), assetTypes)), src.text});
      const auto given = keys.entry("collider");
      if (given && asset.type == Asset::Type::audio)
        diagnostics_->error(given->value.origin, "only a model can have a collider");
      if (given && asset.type == Asset::Type::model) asset.collider = collider(*given, src);
    }
    return all;
  }

 private:
  std::size_t choice(const std::optional<Entry>& entry, std::span<const std::string_view> words) const {
    if (!entry) return 0;
    const std::string* word = entry->value.asText();
    const auto found = word != nullptr ? std::ranges::find(words, *word) : words.end();
    if (found == words.end()) read_.refuse(*entry, alternatives(words));
    return found == words.end() ? 0 : static_cast<std::size_t>(found - words.begin());
  }

  /// A bare kind, or a mapping of nothing else, is made from the model.
  Collider collider(const Entry& entry, const Mention& src) {
    const auto* members = entry.value.asMap();
    const auto kindEntry = members != nullptr ? memberOf(entry, "type") : entry;
    const std::size_t faults = diagnostics_->problems().size();
    const auto kind = static_cast<Collider::Kind>(choice(kindEntry, colliderKinds));
    if (diagnostics_->problems().size() > faults) return {};
    if (!file_ || !kindEntry || (members != nullptr && members->size() > 1)) return writtenOut(kind, entry);
    try {
      return fitted(kind, meshOfScene(ModelFile(file_->parent_path() / src.text, *file_, maxJsonBytes)));
    } catch (const InputError& error) {
      diagnostics_->include(error, src.origin);
      return {};
    }
  }

  Collider writtenOut(Collider::Kind kind, const Entry& entry) const {
    const auto keysWith = [&](ValueReader::Keys required, ValueReader::Keys allowed) {
      return KeyReader(entry, *diagnostics_, required, allowed);
    };
    if (kind == Collider::Kind::convexHull) return points(kind, keysWith({"type", "vertices"}, {}));
    if (kind == Collider::Kind::mesh) return points(kind, keysWith({"type", "vertices", "triangles"}, {}));
    const KeyReader keys = kind == Collider::Kind::box      ? keysWith({"type", "halfExtents"}, {"offset"})
                           : kind == Collider::Kind::sphere ? keysWith({"type", "radius"}, {"offset"})
                                                            : keysWith({"type", "radius", "halfHeight"}, {"offset"});
    const auto half = keys.place("halfExtents");
    if (half && !isScale(*half)) read_.refuse(*keys.entry("halfExtents"), positiveRule);
    return {kind, keys.place("offset").value_or(Vec3{}), half.value_or(Vec3{}), keys.positive("radius").value_or(0),
            keys.amount("halfHeight").value_or(0)};
  }

  Collider points(Collider::Kind kind, const KeyReader& keys) const {
    Collider collider{.kind = kind};
    for (const Value& value : keys.list("vertices")) {
      const Entry vertex{value, "a vertex"};
      if (!isPlace(collider.vertices.emplace_back(read_.vec3(vertex).value_or(Vec3{}))))
        read_.refuse(vertex, placeRule);
    }
    for (const Value& value : keys.list("triangles")) {
      const auto* corners = value.asList();
      if (corners == nullptr || corners->size() != 3) {
        read_.refuse({value, "a triangle"}, "a list of three positions in vertices");
        continue;
      }
      const auto corner = [&](std::size_t i) {
        return static_cast<std::uint32_t>(
            read_.integer({(*corners)[i], "a corner"}, 0, std::ssize(collider.vertices) - 1).value_or(0));
      };
      collider.triangles.push_back({corner(0), corner(1), corner(2)});
    }
    for (const auto& list : {keys.entry("vertices"), keys.entry("triangles")}) {
      if (list && list->value == Value::list({})) read_.refuse(*list, "a list that is not empty");
    }
    return collider;
  }

  std::optional<std::filesystem::path> file_;
  Diagnostics* diagnostics_;
  ValueReader read_;
};

Value colliderValue(const Collider& collider) {
  Value value = Value::map({{"type", colliderKinds.at(static_cast<std::size_t>(collider.kind))}});
  const auto is = [&](auto... kinds) { return ((collider.kind == kinds) || ...); };
  using enum Collider::Kind;
  if (is(box, sphere, capsule)) value["offset"] = collider.offset;
  if (is(box)) value["halfExtents"] = collider.halfExtents;
  if (is(sphere, capsule)) value["radius"] = collider.radius;
  if (is(capsule)) value["halfHeight"] = collider.halfHeight;
  if (is(convexHull, mesh)) value["vertices"] = Value::List(collider.vertices.begin(), collider.vertices.end());
  if (is(mesh)) {
    Value::List triangles;
    for (const auto& [a, b, c] : collider.triangles) {
      triangles.push_back(Value::list({std::int64_t{a}, std::int64_t{b}, std::int64_t{c}}));
    }
    value["triangles"] = std::move(triangles);
  }
  return value;
}

}  // namespace

std::vector<Asset> readManifest(const std::filesystem::path& path) {
  const Document document = readDocument(path);
  Diagnostics diagnostics(document.source.get());
  const Entry root{document.root, "a manifest"};
  const bool isBareList = document.root.asMap() == nullptr;
  if (!isBareList) {
    KeyReader::requireFormat(document.root, manifestFormat, diagnostics);
    ValueReader(diagnostics).mapping(root, {"format", "assets"}, {"$schema"});
  }
  const auto list = isBareList ? root : memberOf(root, "assets");
  std::vector<Asset> assets = list ? ManifestReader(path, diagnostics).assets(*list) : std::vector<Asset>();
  diagnostics.throwIfAny();
  return assets;
}

std::vector<Asset> assetsFromValue(const Entry& list, Diagnostics& diagnostics) {
  return ManifestReader(std::nullopt, diagnostics).assets(list);
}

Value toValue(const std::vector<Asset>& assets) {
  Value::List values;
  for (const Asset& asset : assets) {
    Value& value = values.emplace_back(Value::map(
        {{"id", asset.id}, {"type", assetTypes.at(static_cast<std::size_t>(asset.type))}, {"src", asset.src}}));
    if (asset.collider) value["collider"] = colliderValue(*asset.collider);
  }
  return values;
}

}  // namespace troupe::detail
