#include "io/frames/frame_encoder.hpp"

#include "core/bytes.hpp"
#include "core/hash.hpp"
#include "io/frames/frame_bytes.hpp"

namespace troupe::detail {
namespace {

class FrameWriter {
 public:
  template <class... T>
  void operator()(const T&... values) {
    (put(values), ...);
  }

  std::string bytes{frameSignature};

 private:
  void put(std::uint64_t number) { appendCount(bytes, number); }
  void put(std::uint8_t small) { put(std::uint64_t{small}); }
  void put(bool flag) { put(std::uint64_t{flag ? 1U : 0U}); }
  void put(LightLook::Kind kind) { put(static_cast<std::uint64_t>(kind)); }
  void put(ActorId id) { put(id.value); }
  void put(Step step) { put(static_cast<std::uint64_t>(step.value)); }
  void put(Seat seat) { put(static_cast<std::uint64_t>(seat.index)); }
  void put(float number) { bytes += bytesOf(number); }
  void put(std::string_view text) { appendSection(bytes, text); }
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

/// `isNew(id)` is nothing for an actor that is left out.
template <class IsNew>
std::string writeFrame(const Frame& frame, Seat seat, bool full, const std::vector<ActorId>& despawns,
                       const std::vector<Cue>& cues, IsNew isNew) {
  FrameWriter out;
  out(frameFormat, frame.number, frame.step, full, full ? std::vector<ActorId>() : despawns);
  for (const FrameActor& actor : frame.actors) {
    if (const std::optional<bool> spawns = isNew(actor.id)) writeActor(actor, full || *spawns, seat, out);
  }
  out(ActorId{}, cues);

  const auto view = std::ranges::find(frame.seats, seat, &SeatView::seat);
  out(view != frame.seats.end());
  if (view != frame.seats.end()) out(*view);
  out(fieldsToSend(frame.globals, false, full));
  return std::move(out.bytes.append(bytesOf(hashOf(out.bytes))));
}

}  // namespace

std::string encodeFrameInSight(const Frame& frame, Seat seat, FrameContent content, const Sight& sight) {
  const auto wasSeen = [&](ActorId id) { return std::ranges::binary_search(sight.before, id); };
  const auto isSeen = [&](ActorId id) { return std::ranges::binary_search(sight.now, id); };
  const auto isGone = [&](ActorId id) { return std::ranges::binary_search(frame.despawns, id); };

  std::vector<ActorId> despawns;
  std::ranges::set_difference(sight.before, sight.now, std::back_inserter(despawns));
  std::vector<Cue> cues;
  std::ranges::copy_if(frame.cues, std::back_inserter(cues), [&](const Cue& cue) {
    return !cue.source || isSeen(cue.source) || (isGone(cue.source) && wasSeen(cue.source));
  });
  return writeFrame(frame, seat, frame.full || content == FrameContent::everything, despawns, cues,
                    [&](ActorId id) { return isSeen(id) ? std::optional(!wasSeen(id)) : std::nullopt; });
}

}  // namespace troupe::detail

namespace troupe {

std::string encodeFrame(const Frame& frame, Seat seat, FrameContent content) {
  return detail::writeFrame(frame, seat, frame.full || content == FrameContent::everything, frame.despawns, frame.cues,
                            [&](ActorId id) { return std::ranges::binary_search(frame.spawns, id); });
}

}  // namespace troupe
