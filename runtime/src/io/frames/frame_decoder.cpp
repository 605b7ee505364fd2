#include <troupe/io/frame_codec.hpp>

#include "actors/refusal.hpp"
#include "core/bytes.hpp"
#include "core/hash.hpp"
#include "io/document.hpp"
#include "io/frames/frame_bytes.hpp"
#include "world/state_view.hpp"

namespace troupe {
namespace detail {
namespace {

/// Reads what a FrameWriter wrote, and refuses any value that it could not have.
class FrameParser : public ByteReader {
 public:
  explicit FrameParser(std::string_view bytes) : ByteReader(bytes, "the frame") {
    take(frameSignature.size() + sizeof frameFormat);
  }

  template <class... T>
  void operator()(T&... values) {
    (get(values), ...);
  }

 private:
  void get(std::uint64_t& value) { value = count(maxStep.value); }
  void get(std::uint8_t& value) { value = static_cast<std::uint8_t>(count(UINT8_MAX)); }
  void get(bool& flag) { flag = count(1) != 0; }
  void get(LightLook::Kind& kind) { kind = static_cast<LightLook::Kind>(count(2)); }
  void get(ActorId& id) { get(id.value); }
  void get(Step& step) { step.value = static_cast<std::int64_t>(count(maxStep.value)); }
  void get(Seat& seat) { seat.index = static_cast<int>(count(maxSeats - 1)); }
  void get(std::string& value) { value = text(); }
  void get(Value& value) {
    if (const std::string_view json = text(); !json.empty())
      value = parseDocument("a value in the frame", std::string(json), Syntax::json).root;
  }
  void get(float& value) {
    value = raw<float>();
    require(std::isfinite(value), "a number is not finite");
  }
  void get(Name& value) { value = name(); }

  template <class T>
  void get(std::vector<T>& items) {
    // One by one, so that memory is taken only for items that are really there.
    for (std::uint64_t more = count(UINT32_MAX); more > 0; --more) get(items.emplace_back());
  }
  template <class T>
  void get(std::optional<T>& value) {
    if (count(1) != 0) get(value.emplace());
  }
  template <class... T>
  void get(std::variant<T...>& value) {
    value = std::array<std::variant<T...>, sizeof...(T)>{T{}...}[count(sizeof...(T) - 1)];
    std::visit(std::ref(*this), value);
  }
  template <class T>
  void get(T& value) {
    visitFrameMembers(*this, value);
  }
};

/// The bytes before the checksum.
std::string_view checkedFrame(std::string_view bytes) {
  std::uint64_t checksum = 0;
  if (!bytes.starts_with(frameSignature) || bytes.size() <= frameSignature.size() + sizeof checksum) {
    refuse("the bytes are not an encoded frame");
  }
  if (const auto format = static_cast<std::uint8_t>(bytes[frameSignature.size()]); format != frameFormat) {
    refuse("the frame has format {}, and this release of Troupe reads format {}", format, frameFormat);
  }
  const std::string_view content = bytes.substr(0, bytes.size() - sizeof checksum);
  std::memcpy(&checksum, bytes.substr(content.size()).data(), sizeof checksum);
  if (checksum != hashOf(content)) refuse("the frame is damaged or cut short: its checksum does not match");
  return content;
}

FrameUpdate::Change parseChange(ActorId id, FrameParser& in) {
  std::uint8_t bits = 0;
  in(bits);
  in.require(bits < 2 * allFieldsBit, "an actor has unknown parts");
  FrameUpdate::Change change{.id = id, .teleported = (bits & teleportedBit) != 0};
  if ((bits & isNewBit) != 0) {
    in(change.actorClass, change.name);
    in.require(!change.actorClass.empty() && isActorName(change.name.text()), "an actor's class or name is faulty");
  }
  if ((bits & movedBit) != 0) in(change.transform.emplace());
  if ((bits & looksBit) != 0) in(change.looks.emplace());
  if ((bits & fieldsBit) != 0) in(change.fields);
  change.hasAllFields = (bits & allFieldsBit) != 0;
  return change;
}

}  // namespace
}  // namespace detail

void applyFrame(World& client, std::string_view bytes) {
  detail::FrameParser in(detail::checkedFrame(bytes));
  detail::FrameUpdate update;
  in(update.number, update.step, update.full, update.despawns);
  ActorId id;
  for (in(id); id; in(id)) update.changes.push_back(parseChange(id, in));
  in(update.cues, update.seat, update.globals);
  in.requireEnd();
  detail::Internals::apply(client, std::move(update));
}

}  // namespace troupe
