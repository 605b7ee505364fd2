#include "viewer/live_packets.hpp"

#include <algorithm>

#include "viewer/happenings.hpp"
#include "viewer/packet.hpp"

namespace troupe::detail {

LivePackets::LivePackets(World& world)
    : world_(&world), reader_(world), forms_(world, Notes::Subject::forms), fields_(world, Notes::Subject::fields) {
  world.keepEvents(true);
}

void LivePackets::read() {
  frame_ = &reader_.read();
  changes_ = packetHead(*world_, *frame_, FrameContent::changes, forms_.of(*frame_, FrameContent::changes),
                        happeningsOf(*world_));
  everything_.clear();
}

std::string LivePackets::packet(FrameContent content, std::optional<Seat> seat, ActorId inspected) {
  const bool isFull = content == FrameContent::everything;
  if (isFull && everything_.empty())
    everything_ = packetHead(*world_, *frame_, content, forms_.of(*frame_, content), happeningsOf(*world_));
  const auto own = std::ranges::equal_range(frame_->seats, seat.value_or(Seat{-1}), {}, &SeatView::seat);
  return (isFull ? everything_ : changes_) + packetTail(fields_.of(inspected), {own.begin(), own.end()});
}

std::string LivePackets::frame(FrameContent content, std::optional<Seat> seat) const {
  return encodeFrame(*frame_, seat.value_or(Seat{-1}), content);
}

}  // namespace troupe::detail
