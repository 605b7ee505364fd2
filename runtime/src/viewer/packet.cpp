#include "viewer/packet.hpp"

#include "io/save/save_seats.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

constexpr std::size_t maxContactPoints = 256;

/// A `Pawn` for each seat that has one. A client world knows the health only where that is replicated.
Value pawnsOf(const World& world) {
  Value::List pawns;
  for (const Seat seat : world.seats()) {
    const Actor pawn = world.pawn(seat);
    if (!pawn) continue;
    Value& value =
        pawns.emplace_back(Value::map({{"seat", seat.index}, {"actor", static_cast<std::int64_t>(pawn.id().value)}}));
    const bool isClient = world.role() == Role::client;
    if (pawn.maxHealth() > 0 && (!isClient || pawn.actorClass().definition().replicatesHealth != Audience::none))
      value["health"] = pawn.health() / pawn.maxHealth();
    if (!isClient) value["inventory"] = inventoryValue(Internals::of(world), seat);
  }
  return pawns;
}

/// `Remarks`, as in viewer/src/data/packet.ts.
Value remarksOf(const World& world, const Frame& frame, Value::List happenings) {
  Value remarks = Value::map({{"pawns", pawnsOf(world)}});
  Value::List lines;
  for (const auto& [from, to, color, seconds] : frame.lines)
    lines.push_back(
        Value::map({{"from", from}, {"to", to}, {"color", Vec3{color.r, color.g, color.b}}, {"seconds", seconds}}));
  if (!lines.empty()) remarks["lines"] = std::move(lines);
  if (!frame.logs.empty()) remarks["logs"] = Value::List(frame.logs.begin(), frame.logs.end());
  if (!happenings.empty()) remarks["happenings"] = std::move(happenings);
  return remarks;
}

/// Each is its place as three floats, and its normal as three signed bytes.
std::string contactsOf(const World& world) {
  std::string bytes;
  for (const auto& [place, normal] : Internals::of(world).physics.pressingPoints(maxContactPoints)) {
    bytes += bytesOf(place);
    for (const float part : {normal.x, normal.y, normal.z})
      bytes += static_cast<char>(std::lround(std::clamp(part, -1.0F, 1.0F) * INT8_MAX));
  }
  return bytes;
}

}  // namespace

std::string packetHead(const World& world, const Frame& frame, FrameContent content, std::string_view forms,
                       Value::List happenings) {
  constexpr Seat spectator{-1};
  std::string bytes;
  appendSection(bytes, encodeFrame(frame, spectator, content));
  appendSection(bytes, forms);
  appendSection(bytes, toJson(remarksOf(world, frame, std::move(happenings))));
  appendSection(bytes, contactsOf(world));
  return bytes;
}

std::string packetTail(std::string_view fields, std::span<const SeatView> seats) {
  std::string bytes;
  appendSection(bytes, fields);
  for (const SeatView& view : seats) appendSection(bytes, encodeFrame({.seats = {view}}, view.seat));
  return bytes;
}

}  // namespace troupe::detail
