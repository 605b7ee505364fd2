#include "world/looks.hpp"

#include <troupe/core/error.hpp>

#include "core/text.hpp"

namespace troupe::detail {
namespace {

constexpr Name meshType = "mesh";
constexpr Name lightType = "light";
constexpr Name textType = "text";
constexpr Name audioType = "audio";
constexpr Name cameraType = "camera";

bool isVisual(Name type) { return type == meshType || type == lightType || type == textType; }

void applyOverride(const LookOverride& change, Look& look) {
  look.local = change.transform.value_or(look.local);
  std::visit(
      [&](auto& what) {
        if constexpr (requires { what.color; }) what.color = change.color.value_or(what.color);
        if constexpr (requires { what.intensity; }) what.intensity = change.intensity.value_or(what.intensity);
        if constexpr (requires { what.text; }) what.text = change.text.value_or(what.text);
      },
      look.what);
}

}  // namespace

Looks::Looks(Actors& actors) : actors_(&actors) {
  for (ActorTable& table : actors.tables()) {
    std::vector<Source>& sources = sources_[&table];
    for (std::size_t index = 0; index < table.components().all().size(); ++index) {
      const Name type = table.components()[index].type;
      if (isVisual(type) || type == audioType || type == cameraType) sources.push_back(bind(table, index));
    }
  }
}

Looks::Source Looks::bind(ActorTable& table, std::size_t component) {
  constexpr std::array<std::string_view, 3> lightKinds{"point", "spot", "directional"};
  std::vector<ColumnIndex> unused;
  const Binder binder(table.definition(), table.definition().components[component], table.lexicon(), unused);
  const Name type = table.components()[component].type;
  const Value* kind = binder.constant("kind");
  return {
      .component = component,
      .type = type,
      .shown = binder.flag(type == meshType || type == textType ? "visible" : "enabled", true),
      .loop = binder.flag("loop", false),
      .asset = binder.setting<Name>("asset", Kind::name),
      .color = binder.setting<Color>("color", Kind::color),
      .intensity = binder.number("intensity"),
      .range = binder.number("range"),
      .innerDegrees = binder.number("innerDegrees"),
      .outerDegrees = binder.number("outerDegrees"),
      .size = binder.number("size"),
      .volume = binder.number("volume"),
      .fovDegrees = binder.number("fovDegrees"),
      .lightKind = static_cast<LightLook::Kind>(kind != nullptr ? positionOf(lightKinds, *kind->asText()) : 0),
      .text = binder.text("text"),
  };
}

decltype(Look::what) Looks::read(const Source& source, Location actor) {
  const auto get = [&](const auto& setting) { return setting.of(*actor.table, actor.row); };
  if (source.type == meshType) return MeshLook{get(source.asset), get(source.color)};
  if (source.type == audioType)
    return SoundLook{get(source.asset), get(source.volume), get(source.range), get(source.loop)};
  if (source.type == textType) {
    return TextLook{std::string(get(source.text)), get(source.color), get(source.size)};
  }
  return LightLook{source.lightKind,  get(source.color),        get(source.intensity),
                   get(source.range), get(source.innerDegrees), get(source.outerDegrees)};
}

void Looks::of(Location actor, std::vector<Look>& looks) const {
  looks.clear();
  if (const auto told = received_.find(actor.id()); told != received_.end()) {
    looks = told->second;
  } else {
    const Components& components = actor.table->components();
    for (const Source& source : sources_.at(actor.table)) {
      if (source.type == cameraType || !source.shown.of(*actor.table, actor.row)) continue;
      looks.push_back({components[source.component].name,
                       components.transform(source.component, {}, *actor.table, actor.row), read(source, actor)});
    }
  }
  if (!overrides_.empty()) applyOverrides(actor.id(), looks);
}

void Looks::applyOverrides(ActorId actor, std::vector<Look>& looks) const {
  const auto changeOf = [&](const Look& look) {
    const auto found = overrides_.find({actor, look.component.id()});
    return found != overrides_.end() ? &found->second : nullptr;
  };
  std::erase_if(looks, [&](const Look& look) { return changeOf(look) != nullptr && changeOf(look)->hidden; });
  for (Look& look : looks) {
    if (const LookOverride* change = changeOf(look)) applyOverride(*change, look);
  }
}

std::optional<CameraView> Looks::cameraOf(Location actor) const {
  const std::vector<Source>& sources = sources_.at(actor.table);
  const auto camera = std::ranges::find(sources, cameraType, &Source::type);
  if (camera == sources.end()) return std::nullopt;
  return CameraView{actor.id(), actor.transformOf(camera->component), camera->fovDegrees.of(*actor.table, actor.row)};
}

LookOverride& Looks::overrideOf(Location actor, Name component) {
  const Component found = actor.actor().component(component);
  if (!found || !isVisual(found.type())) {
    throw Error(
        fmt::format("{} has no mesh, light or text called {}", actor.table->name(), inQuotes(component.text())));
  }
  return overrides_[{actor.id(), component.id()}];
}

void Looks::release(std::span<const ActorId> gone) {
  if (overrides_.empty() && received_.empty()) return;
  for (const ActorId actor : gone) {
    overrides_.erase(overrides_.lower_bound({actor, NameId{}}), overrides_.upper_bound({actor, NameId{UINT64_MAX}}));
    received_.erase(actor);
  }
}

void Looks::restored() {
  overrides_.clear();
  received_.clear();
  for (ActorTable& table : actors_->tables()) {
    for (std::uint32_t index = 0; index < table.fields().size(); ++index) {
      if (table.fields()[index].section == Section::cosmetic) table.reset(ColumnIndex{index}, {0, table.size()});
    }
  }
}

}  // namespace troupe::detail
