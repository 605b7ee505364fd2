#include <troupe/io/frame_codec.hpp>

#include "core/hash.hpp"
#include "io/frames/frame_bytes.hpp"

namespace troupe {
namespace detail {
namespace {

class FrameWriter {
 public:
  template <class... T>
  void operator()(const T&... values) {
    (put(values), ...);
  }

  std::string bytes{frameSignature};

 private:
  /// Seven bits a byte, the lowest first; the eighth says that more follow.
  void put(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
    bytes += static_cast<char>(number);
  }
  void put(std::uint8_t small) { put(std::uint64_t{small}); }
  void put(bool flag) { put(std::uint64_t{flag ? 1U : 0U}); }
  void put(LightLook::Kind kind) { put(static_cast<std::uint64_t>(kind)); }
  void put(ActorId id) { put(id.value); }
  void put(Step step) { put(static_cast<std::uint64_t>(step.value)); }
  void put(Seat seat) { put(static_cast<std::uint64_t>(seat.index)); }
  void put(float number) { bytes.append(reinterpret_cast<const char*>(&number), sizeof number); }
  void put(std::string_view text) {
    put(std::uint64_t{text.size()});
    bytes += text;
  }
  void put(const std::string& text) { put(std::string_view(text)); }
  void put(Name name) { put(name.text()); }
  void put(const Value& value) { put(value.isNull() ? std::string() : toJson(value)); }

  template <class T>
  void put(const std::vector<T>& items) {
    put(std::uint64_t{items.size()});
    for (const T& item : items) put(item);
  }
  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <class... T>
  void put(const std::variant<T...>& value) {
    put(std::uint64_t{value.index()});
    std::visit(std::ref(*this), value);
  }
  template <class T>
  void put(const T& value) {
    visitFrameMembers(*this, value);
  }
};

/// A mapping of those that the seat may see and does not know yet, or else null.
Value fieldsToSend(std::span<const FrameField> fields, bool isOwner, bool all) {
  Value mapping;
  for (const FrameField& field : fields) {
    if ((all || field.changed) && (isOwner || !field.ownerOnly)) mapping[field.name.text()] = field.value;
  }
  return mapping;
}

void writeActor(const FrameActor& actor, bool isNew, Seat seat, FrameWriter& out) {
  const bool allFields = !actor.fields.empty() && (isNew || actor.ownerChanged);
  const Value fields = fieldsToSend(actor.fields, actor.owner == seat, allFields);
  const bool moved = isNew || actor.current != actor.previous;
  const bool looksChanged = isNew || actor.looksChanged;
  const auto bits = static_cast<std::uint8_t>((isNew ? isNewBit : 0) | (moved ? movedBit : 0) |
                                              (actor.teleported ? teleportedBit : 0) | (looksChanged ? looksBit : 0) |
                                              (fields.isNull() ? 0 : fieldsBit) | (allFields ? allFieldsBit : 0));
  if (bits == 0) return;
  out(actor.id, bits);
  if (isNew) out(actor.actorClass, actor.name);
  if (moved) out(actor.current);
  if (looksChanged) out(actor.looks);
  if (!fields.isNull()) out(fields);
}

}  // namespace
}  // namespace detail

std::string encodeFrame(const Frame& frame, Seat seat, FrameContent content) {
  const bool full = frame.full || content == FrameContent::everything;
  detail::FrameWriter out;
  out(detail::frameFormat, frame.number, frame.step, full, full ? std::vector<ActorId>() : frame.despawns);
  for (const FrameActor& actor : frame.actors)
    writeActor(actor, full || std::ranges::binary_search(frame.spawns, actor.id), seat, out);
  out(ActorId{}, frame.cues);

  const auto view = std::ranges::find(frame.seats, seat, &SeatView::seat);
  out(view != frame.seats.end());
  if (view != frame.seats.end()) out(*view);
  out(detail::fieldsToSend(frame.globals, false, full));
  const std::uint64_t checksum = detail::hashOf(out.bytes);
  return std::move(out.bytes.append(reinterpret_cast<const char*>(&checksum), sizeof checksum));
}

}  // namespace troupe
