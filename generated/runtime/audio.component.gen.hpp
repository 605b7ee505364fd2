// Generated from audio.component.yaml. Edit that file, not this one.
#pragma once

#include <troupe/described/placement.group.gen.hpp>
#include "actors/components/settings.hpp"

namespace troupe::detail {

/// A sound for the host to play.
struct AudioSettings : PlacementSettings {
  static constexpr Name type = "audio";

  AudioSettings() = default;
  explicit AudioSettings(const Binder& bind) : PlacementSettings(bind) {
    asset = bind.setting<troupe::Name>("asset", Kind::name, "");
    volume = bind.setting<float>("volume", Kind::float32, 1.0F);
    range = bind.setting<float>("range", Kind::float32, 20.0F);
    loop = bind.setting<bool>("loop", Kind::boolean, true);
    enabled = bind.setting<bool>("enabled", Kind::boolean, true);
  }

  Setting<troupe::Name> asset;  ///< The id of a sound in the level's manifest.
  Setting<float> volume;  ///< How loud it is.
  Setting<float> range;  ///< Metres.
  Setting<bool> loop;  ///< Whether it repeats.
  Setting<bool> enabled;  ///< Whether it plays.
};

}  // namespace troupe::detail
