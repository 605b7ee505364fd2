#include "viewer/packet.hpp"

namespace troupe::detail {

void appendCount(std::string& bytes, std::uint64_t count) {
  for (; count >= 0x80; count >>= 7U) bytes += static_cast<char>(count | 0x80U);
  bytes += static_cast<char>(count);
}

void appendSection(std::string& bytes, std::string_view section) {
  appendCount(bytes, section.size());
  bytes += section;
}

std::string packetHead(const Frame& frame, FrameContent content, std::string_view forms) {
  constexpr Seat spectator{-1};
  std::string bytes;
  appendSection(bytes, encodeFrame(frame, spectator, content));
  appendSection(bytes, forms);
  return bytes;
}

std::string packetTail(std::string_view fields, std::span<const SeatView> seats) {
  std::string bytes;
  appendSection(bytes, fields);
  for (const SeatView& view : seats) appendSection(bytes, encodeFrame({.seats = {view}}, view.seat));
  return bytes;
}

}  // namespace troupe::detail
