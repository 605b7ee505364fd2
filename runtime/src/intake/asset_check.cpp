#include "intake/asset_check.hpp"
#include "intake/level_check.hpp"

#include "core/text.hpp"
#include "space/colliders.hpp"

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
    const std::string_view fault = asset.collider ? faultOf(*asset.collider) : "";
    if (!fault.empty()) diagnostics.error({}, "the collider of the asset {} {}", inQuotes(asset.id), fault);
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

}  // namespace troupe::detail
