#pragma once

#include <troupe/world/frame.hpp>

namespace troupe::detail {

/// What an encoded frame says, with each value sound by itself. Its names borrow from the bytes.
struct FrameUpdate {
  struct Change {
    ActorId id;
    Name actorClass;  ///< Empty, unless the actor is new.
    Name name;
    std::optional<Transform> transform;
    bool teleported = false;
    std::optional<std::vector<Look>> looks;
    Value fields{};
    bool hasAllFields = false;  ///< Then those that it lacks are no longer for this seat to see.
  };

  Step step;
  std::uint64_t number = 0;
  bool full = false;
  std::vector<ActorId> despawns;
  std::vector<Change> changes;
  std::vector<Cue> cues;
  std::optional<SeatView> seat;
  Value globals{};
};

}  // namespace troupe::detail
