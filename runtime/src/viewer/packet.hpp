#pragma once

#include <span>
#include <troupe/io/frame_codec.hpp>

#include "core/bytes.hpp"

// What the page is given for one step; viewer/src/data/packet.ts reads it. A packet is a row of sections: the frame as
// a spectator has it, the notes of forms, JSON of its remarks, its contacts, the notes of fields, and a frame without
// actors for each seat that the page may see.
namespace troupe::detail {

/// The first four sections, which are the same for every seat. The frame must be the world's latest.
std::string packetHead(const World& world, const Frame& frame, FrameContent content, std::string_view forms,
                       Value::List happenings = {});
/// The rest.
std::string packetTail(std::string_view fields, std::span<const SeatView> seats);

}  // namespace troupe::detail
