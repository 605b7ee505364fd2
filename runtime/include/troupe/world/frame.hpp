#pragma once

#include <troupe/world/seat.hpp>
#include <variant>

namespace troupe {

class World;

namespace detail {
struct FrameInbox;
struct Simulation;
}  // namespace detail

/// An animation of a model. At the step `now`, it is `(now - began) / stepRate * speed` seconds in.
struct Clip {
  Name name;
  float speed = 1;
  bool loop = true;
  Step began;

  bool operator==(const Clip&) const = default;
};

/// A `mesh` component.
struct MeshLook {
  Name asset;
  Color color;
  std::optional<Clip> clip{};

  bool operator==(const MeshLook&) const = default;
};

/// A `light` component. It shines along its own +Z.
struct LightLook {
  enum class Kind : std::uint8_t { point, spot, directional };

  Kind kind = Kind::point;
  Color color;
  float intensity = 0;
  float range = 0;
  float innerDegrees = 0;
  float outerDegrees = 0;

  bool operator==(const LightLook&) const = default;
};

/// A `text` component.
struct TextLook {
  std::string text;
  Color color;
  float size = 0;

  bool operator==(const TextLook&) const = default;
};

/// An `audio` component that is playing.
struct SoundLook {
  Name asset;
  float volume = 0;
  float range = 0;
  bool loop = false;

  bool operator==(const SoundLook&) const = default;
};

/// Something to be seen or heard of an actor. Later releases add alternatives at the end.
struct Look {
  Name component;
  Transform local;  ///< Within the actor.
  std::variant<MeshLook, LightLook, TextLook, SoundLook> what;

  bool operator==(const Look&) const = default;
};

/// A field that is replicated, as a save would have it, except that an actor is `#id`.
struct FrameField {
  Name name;
  Value value;
  bool ownerOnly = false;
  bool changed = true;  ///< Since the frame before.
};

/// How far from its true place an actor is shown, since a rollback has moved it.
struct Correction {
  Vec3 offset;
  Quat turn;
};

/// How a FrameReader hides the corrections of a rollback.
struct Smoothing {
  float halfLife = 0.05F;  ///< The seconds in which a correction halves. With 0, none is hidden.
  float snapDistance = 4;  ///< An actor that is further off than this is teleported instead.
};

/// One actor of a frame.
struct FrameActor {
  ActorId id;
  Name actorClass;
  Name name;
  Transform previous;  ///< In the frame before; for a new actor, the same as `current`.
  Transform current;
  bool teleported = false;
  std::vector<Look> looks;  ///< Without those that are hidden or switched off.
  bool looksChanged = false;
  std::vector<FrameField> fields{};
  /// Of an actor with `ownerOnly` fields: the seat whose pawn it is, or whose pawn is its `owner`.
  std::optional<Seat> owner{};
  bool ownerChanged = false;
  std::optional<Correction> correction{};  ///< It is part of `current`.

  /// Where to draw it, at a fraction of the way from the previous frame. After a teleport that is `current`.
  Transform at(float fraction) const;
};

/// A sound or an effect that happens once.
struct Cue {
  Name name;
  Vec3 position;
  Value data{};          ///< The fields of one that the game file declares, and otherwise null.
  std::uint64_t id = 0;  ///< By which a later frame can cancel it. One of client-side code or of a client world has 0.
  ActorId source{};      ///< The actor whose hook made it, if any.
};

/// What `Context::debugLine` drew.
struct DebugLine {
  Vec3 from;
  Vec3 to;
  Color color;
  float seconds = 0;
};

/// Where a seat looks from: along the transform's +Z.
struct CameraView {
  ActorId actor;
  Transform transform;
  float fovDegrees = 60;
};

/// A message from a hook to a seat.
struct SeatMessage {
  Name name;
  Value data;
  std::uint64_t id = 0;  ///< As of a Cue.
};

/// The part of a frame that is for one seat alone.
struct SeatView {
  Seat seat;
  ActorId pawn;
  std::optional<CameraView> camera;  ///< Without one, the renderer follows the pawn as it likes.
  std::string prompt;
  std::string message;
  std::string text;
  std::vector<HudBar> bars;
  std::vector<SeatMessage> messages;
  Value fields{};  ///< A mapping of the seat's replicated fields, or null if there are none.
};

/// What a renderer needs of one step. Its names last until its reader next reads.
struct Frame {
  Step step;
  std::uint64_t number = 0;  ///< Its reader's frames count from 1.
  /// All actors of a full frame are spawns, and whatever was shown before has to go. The first frame is full, and so is
  /// the first after a restore or a reset.
  bool full = false;
  std::vector<FrameActor> actors;  ///< In spawn order.
  std::vector<ActorId> spawns;
  std::vector<ActorId> despawns;  ///< They come first: after a rollback, an id can pass to a new actor.
  std::vector<Cue> cues;
  std::vector<SeatView> seats;  ///< Those that have joined, in order.
  std::vector<FrameField> globals{};
  /// These two are for debugging, so `encodeFrame` leaves them out.
  std::vector<std::string> logs{};
  std::vector<DebugLine> lines{};
  /// The ids of earlier cues and messages that a rollback has shown never to have happened.
  std::vector<std::uint64_t> cancelled{};
};

/// Makes frames of a world, which must outlive it. It keeps the previous transforms itself, and cues and messages are
/// gathered only while a reader exists, so a world that nobody watches pays nothing.
class FrameReader {
 public:
  explicit FrameReader(const World& world, Smoothing smoothing = {});
  FrameReader(FrameReader&&) = default;
  FrameReader& operator=(FrameReader&&) = default;
  ~FrameReader() = default;

  /// The world as it is now, with all that has happened since the last call. It lasts until the next.
  const Frame& read();

 private:
  void readActors(float remaining);
  void smooth(FrameActor& shown, float remaining) const;
  bool wasTeleported(ActorId actor) const;

  detail::Simulation* simulation_;
  Smoothing smoothing_;
  std::shared_ptr<detail::FrameInbox> inbox_;
  std::vector<FrameActor> earlier_;
  std::vector<Look> looks_;
};

}  // namespace troupe
