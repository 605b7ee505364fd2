#pragma once

#include <troupe/world/frame.hpp>

namespace troupe {

/// What an encoded frame holds.
enum class FrameContent : std::uint8_t {
  changes,     ///< What differs from the frame before, unless this one is full.
  everything,  ///< For a client that joins late, or has missed a frame.
};

/// The frame as bytes for one seat's client: all actors and cues, but only that seat's camera, HUD, messages and own
/// fields. With a seat that has not joined, it is for a spectator.
std::string encodeFrame(const Frame& frame, Seat seat, FrameContent content = FrameContent::changes);

/// Makes a client world show an encoded frame, and then runs its client-side code. If the bytes are malformed, or are
/// changes to another frame than the last that it was given, this throws an InputError and changes nothing.
void applyFrame(World& client, std::string_view bytes);

}  // namespace troupe
