#pragma once

#include <functional>
#include <troupe/world/frame.hpp>

#include "actors/feature.hpp"

// The names that frames borrow from a world, which it must not forget although its state may no longer hold them.
namespace troupe::detail {

inline void keepNamesOf(std::span<const Look> looks, const KeepName& keep) {
  for (const Look& look : looks) {
    keep(look.component);
    if (const auto* mesh = std::get_if<MeshLook>(&look.what)) {
      keep(mesh->asset);
      if (mesh->clip) keep(mesh->clip->name);
    }
    if (const auto* sound = std::get_if<SoundLook>(&look.what)) keep(sound->asset);
  }
}

inline void keepNamesOf(const SeatView& view, const KeepName& keep) {
  for (const HudBar& bar : view.bars) keep(bar.name);
  for (const SeatMessage& message : view.messages) keep(message.name);
}

inline void keepNamesOf(const Frame& frame, const KeepName& keep) {
  for (const FrameActor& actor : frame.actors) {
    keep(actor.name);
    keepNamesOf(actor.looks, keep);
  }
  for (const Cue& cue : frame.cues) keep(cue.name);
  for (const SeatView& view : frame.seats) keepNamesOf(view, keep);
}

}  // namespace troupe::detail
