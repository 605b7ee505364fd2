#pragma once

#include <span>
#include <troupe/io/frame_codec.hpp>

#include "core/bytes.hpp"

// What the page is given for one step; viewer/src/data/packet.ts reads it. A packet is a row of sections, each after
// its length: the frame as a spectator has it, the notes of forms, JSON of the logs and debug lines if there are any,
// the notes of fields, and a frame without actors for
// each seat that the page may see.
namespace troupe::detail {

/// The first three sections, which are the same for every seat.
std::string packetHead(const Frame& frame, FrameContent content, std::string_view forms);
/// The rest.
std::string packetTail(std::string_view fields, std::span<const SeatView> seats);

}  // namespace troupe::detail
