#pragma once

#include <span>
#include <troupe/io/frame_codec.hpp>

namespace troupe::detail {

/// The actors that a seat may see, in ascending order.
struct Sight {
  std::span<const ActorId> before;  ///< In the frame before.
  std::span<const ActorId> now;
};

/// As `encodeFrame`, with only the actors that are in sight, and their cues. To the client, one that comes into sight
/// spawns, and one that goes out of it despawns.
std::string encodeFrameInSight(const Frame& frame, Seat seat, FrameContent content, const Sight& sight);

}  // namespace troupe::detail
