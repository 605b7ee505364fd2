#include "view/looks.hpp"

#include <troupe/core/error.hpp>

#include "core/text.hpp"

namespace troupe::detail {
namespace {

bool isVisual(Name type) {
  return type == MeshSettings::type || type == LightSettings::type || type == TextSettings::type;
}

/// What a component of an actor shows or plays; nothing while it is hidden or switched off.
struct LookReader {
  using What = std::optional<decltype(Look::what)>;

  Location actor;

  What operator()(const MeshSettings& mesh) const {
    if (!actor.get(mesh.visible)) return std::nullopt;
    return MeshLook{actor.get(mesh.asset), actor.get(mesh.color)};
  }

  What operator()(const LightSettings& light) const {
    if (!actor.get(light.enabled)) return std::nullopt;
    return LightLook{actor.get(light.kind),  actor.get(light.color),        actor.get(light.intensity),
                     actor.get(light.range), actor.get(light.innerDegrees), actor.get(light.outerDegrees)};
  }

  What operator()(const TextSettings& text) const {
    if (!actor.get(text.visible)) return std::nullopt;
    return TextLook{std::string(actor.get(text.text)), actor.get(text.color), actor.get(text.size)};
  }

  What operator()(const AudioSettings& audio) const {
    if (!actor.get(audio.enabled)) return std::nullopt;
    return SoundLook{actor.get(audio.asset), actor.get(audio.volume), actor.get(audio.range), actor.get(audio.loop)};
  }
};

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

Looks::Looks(Actors& actors, const Clips& clips) : actors_(&actors), clips_(&clips) {
  for (ActorTable& table : actors.tables()) {
    Class& own = classes_.emplace_back();
    for (std::size_t index = 0; index < table.components().all().size(); ++index) {
      const Name type = table.components()[index].type;
      const Binder bind = table.components().binder(index);
      if (type == MeshSettings::type) own.sources.push_back({index, MeshSettings(bind)});
      if (type == LightSettings::type) own.sources.push_back({index, LightSettings(bind)});
      if (type == TextSettings::type) own.sources.push_back({index, TextSettings(bind)});
      if (type == AudioSettings::type) own.sources.push_back({index, AudioSettings(bind)});
      if (type == CameraSettings::type && !own.camera) own.camera = {index, CameraSettings(bind)};
    }
  }
}

void Looks::of(Location actor, std::vector<Look>& looks) const {
  looks.clear();
  if (const auto told = received_.find(actor.id()); told != received_.end()) {
    looks = told->second;
  } else {
    const Components& components = actor.table->components();
    for (const Source& source : classes_[actor.table->index()].sources) {
      LookReader::What what = std::visit(LookReader{actor}, source.settings);
      if (!what) continue;
      if (auto* mesh = std::get_if<MeshLook>(&*what)) mesh->clip = clips_->of(actor, source.component);
      looks.push_back({components[source.component].name,
                       components.transform(source.component, {}, *actor.table, actor.row), std::move(*what)});
    }
  }
  if (!overrides.empty()) applyOverrides(actor.id(), looks);
}

void Looks::applyOverrides(ActorId actor, std::vector<Look>& looks) const {
  const auto changeOf = [&](const Look& look) {
    const auto found = overrides.find({actor, look.component.id()});
    return found != overrides.end() ? &found->second : nullptr;
  };
  std::erase_if(looks, [&](const Look& look) { return changeOf(look) != nullptr && changeOf(look)->hidden; });
  for (Look& look : looks) {
    if (const LookOverride* change = changeOf(look)) applyOverride(*change, look);
  }
}

std::optional<CameraView> Looks::cameraOf(Location actor) const {
  const std::optional<Camera>& camera = classes_[actor.table->index()].camera;
  if (!camera) return std::nullopt;
  return CameraView{actor.id(), actor.transformOf(camera->component), actor.get(camera->settings.fovDegrees)};
}

LookOverride& Looks::overrideOf(Location actor, Name component) {
  const Component found = actor.actor().component(component);
  if (!found || !isVisual(found.type())) {
    throw Error(
        fmt::format("{} has no mesh, light or text called {}", actor.table->name(), inQuotes(component.text())));
  }
  return overrides[{actor.id(), component.id()}];
}

void Looks::release(std::span<const ActorId> gone) {
  if (overrides.empty() && received_.empty()) return;
  for (const ActorId actor : gone) {
    overrides.erase(overrides.lower_bound({actor, NameId{}}), overrides.upper_bound({actor, NameId{UINT64_MAX}}));
    received_.erase(actor);
  }
}

void Looks::restored() {
  overrides.clear();
  received_.clear();
  for (ActorTable& table : actors_->tables()) {
    for (std::uint32_t index = 0; index < table.fields().size(); ++index) {
      if (table.fields()[index].section == Section::cosmetic) table.reset(ColumnIndex{index}, {0, table.size()});
    }
  }
}

}  // namespace troupe::detail
