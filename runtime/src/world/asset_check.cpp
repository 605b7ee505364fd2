#include "world/asset_check.hpp"

#include "core/text.hpp"
#include "world/colliders.hpp"

namespace troupe::detail {
namespace {

using AssetsById = std::map<std::string_view, const Asset*>;

/// A setting that is a word or a name, as it is for one placed actor. What the class gives is blamed on the class.
Mention settingOf(const LevelActor& actor, const ClassDefinition& definition, const ComponentDefinition& component,
                  std::string_view key) {
  const Value* value = constantOf(component, key);
  const auto binding = std::ranges::find(component.bindings, key, &Binding::setting);
  if (binding != component.bindings.end()) {
    const auto* prop = findByName<Field>(definition.fields, binding->prop);
    value = &prop->initial;
    for (const Value::Member& given :
         actor.props.asMap() != nullptr ? std::span(*actor.props.asMap()) : std::span<const Value::Member>()) {
      if (findByName<Field>(definition.fields, given.key) == prop) value = &given.value;
    }
  }
  if (value == nullptr || value->asText() == nullptr) return {};
  return {*value->asText(), value->origin.offset != Origin::nowhere ? value->origin : actor.actorClass.origin};
}

void checkUse(const LevelActor& actor, const ClassDefinition& definition, const ComponentDefinition& component,
              const AssetsById& assets, Diagnostics& diagnostics) {
  const bool isMesh = component.type == "mesh";
  if (!isMesh && component.type != "audio") return;
  const Mention name = settingOf(actor, definition, component, "asset");
  if (name.text.empty()) return;
  const auto found = assets.find(name.text);
  if (found == assets.end()) {
    std::vector<std::string_view> ids;
    for (const auto& [id, asset] : assets) ids.push_back(id);
    diagnostics.error(name.origin, "the manifest has no asset {}{}", inQuotes(name.text), didYouMean(name.text, ids));
  } else if (isMesh != (found->second->type == Asset::Type::model)) {
    diagnostics.error(name.origin, "the asset {} is not of the type {}", inQuotes(name.text),
                      isMesh ? "model" : "audio");
  } else if (isMesh && !found->second->collider &&
             settingOf(actor, definition, component, "collision").text == "block") {
    diagnostics.error(name.origin, "the asset {} cannot block, as it has no collider; give it one in the manifest",
                      inQuotes(name.text));
  }
}

}  // namespace

void checkAssets(const Level& level, const CastList& cast, Diagnostics& diagnostics) {
  if (!level.assets) return;
  AssetsById assets;
  for (const Asset& asset : *level.assets) {
    assets[asset.id] = &asset;
    if (asset.id.empty() || !isValidName(asset.id)) diagnostics.error({}, "the id of an asset must be a name");
    const std::string_view fault = asset.collider ? faultOf(*asset.collider) : "";
    if (!fault.empty()) diagnostics.error({}, "the collider of the asset {} {}", inQuotes(asset.id), fault);
  }
  for (std::size_t index = 0; index < level.actors.size() && !diagnostics.full(); ++index) {
    if (cast.classOf(index) == nullptr) continue;
    const ClassDefinition& definition = cast.classOf(index)->info->definition();
    for (const ComponentDefinition& component : definition.components) {
      checkUse(level.actors[index], definition, component, assets, diagnostics);
    }
  }
}

}  // namespace troupe::detail
