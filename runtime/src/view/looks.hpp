#pragma once

#include <map>
#include <troupe/described/audio.component.gen.hpp>
#include <troupe/described/camera.component.gen.hpp>
#include <troupe/described/light.component.gen.hpp>
#include <troupe/described/mesh.component.gen.hpp>
#include <troupe/described/text.component.gen.hpp>
#include <troupe/world/frame.hpp>
#include <variant>

#include "actors/actors.hpp"
#include "actors/feature.hpp"
#include "view/clips.hpp"
#include "view/shown_names.hpp"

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
class Looks final : public Feature {
 public:
  using Overrides = std::map<std::pair<ActorId, NameId>, LookOverride>;

  Looks(Actors& actors, const Clips& clips);

  /// Fills `looks` with those of an actor that are neither hidden nor switched off.
  void of(Location actor, std::vector<Look>& looks) const;
  /// Through the actor's first camera component, if it has one.
  std::optional<CameraView> cameraOf(Location actor) const;

  /// Throws unless the component is a mesh, a light or a text.
  LookOverride& overrideOf(Location actor, Name component);
  /// In a client world: what an actor looks like from now on.
  void receive(ActorId actor, std::vector<Look> looks) { received_[actor] = std::move(looks); }

  void keepNames(const KeepName& keep) const override {
    for (const auto& [actor, looks] : received_) keepNamesOf(looks, keep);
  }
  void release(std::span<const ActorId> gone) override;
  /// It also resets the cosmetic fields.
  void restored() override;

  Overrides overrides;  ///< By actor and component.

 private:
  /// A component that is seen or heard.
  struct Source {
    std::size_t component = 0;
    std::variant<MeshSettings, LightSettings, TextSettings, AudioSettings> settings;
  };
  struct Camera {
    std::size_t component = 0;
    CameraSettings settings;
  };
  struct Class {
    std::vector<Source> sources;
    std::optional<Camera> camera;
  };

  void applyOverrides(ActorId actor, std::vector<Look>& looks) const;

  Actors* actors_;
  const Clips* clips_;
  std::vector<Class> classes_;
  std::map<ActorId, std::vector<Look>> received_;
};

}  // namespace troupe::detail
