#include "intake/asset_check.hpp"
#include "intake/level_check.hpp"

#include "core/text.hpp"

namespace troupe::detail {
namespace {

using AssetsById = std::map<std::string_view, const Asset*>;

void checkUse(const LevelActor& actor, const ClassDefinition& definition, const ComponentDefinition& component,
              const Reference& reference, const AssetsById& assets, Diagnostics& diagnostics) {
  if (reference.referent == Referent::button) return;
  const bool isModel = reference.referent == Referent::model;
  const Mention name = settingOf(actor, definition, component, reference.setting);
  if (name.text.empty()) return;
  const auto found = assets.find(name.text);
  if (found == assets.end()) {
    std::vector<std::string_view> ids;
    for (const auto& [id, asset] : assets) ids.push_back(id);
    diagnostics.error(name.origin, "the manifest has no asset {}{}", inQuotes(name.text), didYouMean(name.text, ids));
  } else if (isModel != (found->second->type == Asset::Type::model)) {
    diagnostics.error(name.origin, "the asset {} is not of the type {}", inQuotes(name.text),
                      isModel ? "model" : "audio");
  } else if (isModel && !found->second->collider &&
             settingOf(actor, definition, component, "collision").text == "block") {
    diagnostics.error(name.origin, "the asset {} cannot block, as it has no collider; give it one in the manifest",
                      inQuotes(name.text));
  }
}

}  // namespace

void checkAssets(const Level& level, const LevelReferences& references, Diagnostics& diagnostics) {
  if (!level.assets) return;
  AssetsById assets;
  for (const Asset& asset : *level.assets) {
    assets[asset.id] = &asset;
    if (asset.id.empty() || !isValidName(asset.id)) diagnostics.error({}, "the id of an asset must be a name");
  }
  for (std::size_t index = 0; index < level.actors.size() && !diagnostics.full(); ++index) {
    if (references.classOf(index) == nullptr) continue;
    const ClassDefinition& definition = references.classOf(index)->info->definition();
    for (const ComponentDefinition& component : definition.components) {
      for (const Reference& reference : component.references)
        checkUse(level.actors[index], definition, component, reference, assets, diagnostics);
    }
  }
}

std::vector<AssetCollider> bakeColliders(const Level& level, Diagnostics& diagnostics) {
  if (!level.assets) return {};
  std::vector<AssetCollider> colliders;
  for (const Asset& asset : *level.assets) {
    colliders.push_back({asset.id, asset.collider ? BakedCollider::of(*asset.collider) : nullptr});
    if (asset.collider && colliders.back().collider == nullptr)
      diagnostics.error({}, "the collider of the asset {} {}", inQuotes(asset.id), faultOf(*asset.collider));
  }
  level.baked.keep(std::make_shared<std::vector<AssetCollider>>(colliders));
  return colliders;
}

}  // namespace troupe::detail
