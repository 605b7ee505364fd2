#pragma once

#include <map>
#include <troupe/world/frame.hpp>

#include "world/actors.hpp"
#include "world/shown_names.hpp"

namespace troupe::detail {

/// What client-side code has changed of one look.
struct LookOverride {
  bool hidden = false;
  std::optional<Color> color;
  std::optional<Transform> transform;
  std::optional<float> intensity;
  std::optional<std::string> text;
};

/// Works out how actors look and sound: from their components or, in a client world, from what frames have told it.
class Looks {
 public:
  explicit Looks(Actors& actors);

  /// Fills `looks` with those of an actor that are neither hidden nor switched off.
  void of(Location actor, std::vector<Look>& looks) const;
  /// Through the actor's first camera component, if it has one.
  std::optional<CameraView> cameraOf(Location actor) const;

  /// Throws unless the component is a mesh, a light or a text.
  LookOverride& overrideOf(Location actor, Name component);
  /// In a client world: what an actor looks like from now on.
  void receive(ActorId actor, std::vector<Look> looks) { received_[actor] = std::move(looks); }

  void keepNames(const KeepName& keep) const {
    for (const auto& [actor, looks] : received_) keepNamesOf(looks, keep);
  }
  /// Forgets these actors.
  void release(std::span<const ActorId> gone);
  /// To be called when the state has been replaced: forgets them all, and resets the cosmetic fields.
  void restored();

 private:
  /// The settings of one component. Each type has only some of them.
  struct Source {
    std::size_t component = 0;
    Name type;
    Setting<bool> shown, loop;
    Setting<Name> asset;
    Setting<Color> color;
    Setting<float> intensity, range, innerDegrees, outerDegrees, size, volume, fovDegrees;
    LightLook::Kind lightKind = LightLook::Kind::point;
    TextSetting text;
  };

  static Source bind(ActorTable& table, std::size_t component);
  static decltype(Look::what) read(const Source& source, Location actor);
  void applyOverrides(ActorId actor, std::vector<Look>& looks) const;

  Actors* actors_;
  std::unordered_map<const ActorTable*, std::vector<Source>> sources_;
  std::map<std::pair<ActorId, NameId>, LookOverride> overrides_;
  std::map<ActorId, std::vector<Look>> received_;
};

}  // namespace troupe::detail
