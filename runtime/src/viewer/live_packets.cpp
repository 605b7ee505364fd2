#include "viewer/live_packets.hpp"

#include <algorithm>

#include "viewer/packet.hpp"

namespace troupe::detail {

void LivePackets::read() {
  frame_ = &reader_.read();
  changes_ = packetHead(*frame_, FrameContent::changes, forms_.of(*frame_, FrameContent::changes));
  everything_.clear();
}

std::string LivePackets::packet(FrameContent content, std::optional<Seat> seat, ActorId inspected) {
  const bool isFull = content == FrameContent::everything;
  if (isFull && everything_.empty()) everything_ = packetHead(*frame_, content, forms_.of(*frame_, content));
  const auto own = std::ranges::equal_range(frame_->seats, seat.value_or(Seat{-1}), {}, &SeatView::seat);
  return (isFull ? everything_ : changes_) + packetTail(fields_.of(inspected), {own.begin(), own.end()});
}

}  // namespace troupe::detail
