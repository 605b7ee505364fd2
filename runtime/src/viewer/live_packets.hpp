#pragma once

#include <optional>
#include <string>

#include "viewer/notes.hpp"

namespace troupe::detail {

/// The latest step of a world that is being played, as packets for its tabs.
class LivePackets {
 public:
  /// The world must outlive it, and from now on keeps its events.
  explicit LivePackets(World& world);

  /// After each step that is shown.
  void read();

  /// As one tab may see it. A spectator has no seat.
  std::string packet(FrameContent content, std::optional<Seat> seat, ActorId inspected);
  std::string frame(FrameContent content, std::optional<Seat> seat) const;

 private:
  const World* world_;
  FrameReader reader_;
  Notes forms_;
  Notes fields_;
  const Frame* frame_ = nullptr;
  std::string changes_;     ///< The heads of the latest step's packets.
  std::string everything_;  ///< Empty until a tab needs it.
};

}  // namespace troupe::detail
