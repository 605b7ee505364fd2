#include "viewer/packet.hpp"

namespace troupe::detail {

namespace {

/// A `Debug`, as in viewer/src/data/packet.ts.
Value debugValue(const Frame& frame) {
  Value::List lines;
  for (const auto& [from, to, color, seconds] : frame.lines)
    lines.push_back(
        Value::map({{"from", from}, {"to", to}, {"color", Vec3{color.r, color.g, color.b}}, {"seconds", seconds}}));
  return Value::map({{"logs", Value::List(frame.logs.begin(), frame.logs.end())}, {"lines", std::move(lines)}});
}

}  // namespace

std::string packetHead(const Frame& frame, FrameContent content, std::string_view forms) {
  constexpr Seat spectator{-1};
  std::string bytes;
  appendSection(bytes, encodeFrame(frame, spectator, content));
  appendSection(bytes, forms);
  appendSection(bytes, frame.logs.empty() && frame.lines.empty() ? "" : toJson(debugValue(frame)));
  return bytes;
}

std::string packetTail(std::string_view fields, std::span<const SeatView> seats) {
  std::string bytes;
  appendSection(bytes, fields);
  for (const SeatView& view : seats) appendSection(bytes, encodeFrame({.seats = {view}}, view.seat));
  return bytes;
}

}  // namespace troupe::detail
