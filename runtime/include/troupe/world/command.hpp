#pragma once

#include <troupe/core/ids.hpp>
#include <troupe/world/level.hpp>
#include <troupe/world/seat.hpp>
#include <variant>

namespace troupe {

/// An actor as a command refers to it: by its name, as `Class#id`, or by its id. It is looked up when the command runs.
struct ActorRef {
  ActorRef() = default;
  ActorRef(std::string label) : text(std::move(label)) {}
  ActorRef(const char* label) : text(label) {}
  ActorRef(ActorId id) : text("#" + std::to_string(id.value)) {}

  std::string text;
};

/// What can be done to a world from outside. Each is the script command of the same name.
namespace command {

struct Spawn {
  LevelActor actor;
};

struct Destroy {
  ActorRef actor;
};

struct Teleport {
  ActorRef actor;
  Vec3 position;
  std::optional<Quat> rotation;
};

struct SetVelocity {
  ActorRef actor;
  Vec3 velocity;
};

struct SetProps {
  ActorRef actor;
  Value props;  ///< A mapping. A struct is merged into what the actor has.
};

struct Damage {
  ActorRef actor;
  float amount = 0;
  std::string type;
};

struct Signal {
  ActorRef actor;
  std::string signal;
};

/// Without an offset, a rotation or a scale, the actor stays where it is.
struct Attach {
  ActorRef actor;
  ActorRef parent;
  std::optional<Vec3> offset;
  std::optional<Quat> rotation;
  std::optional<Vec3> scale;
};

struct Detach {
  ActorRef actor;
};

/// Adds a level's actors to those that are there.
struct LoadLevel {
  std::shared_ptr<const Level> level;
};

/// Ends every actor but the pawns.
struct UnloadLevel {};

/// Spawns the seat's pawn, if the game has pawns.
struct Join {
  Seat seat;
};

/// Destroys the pawn that was spawned for the seat, and resets its fields.
struct Leave {
  Seat seat;
};

struct Input {
  Seat seat;
  Value set;  ///< A mapping of some inputs, in which a button is true or false.
};

/// Makes a button pressed for one step.
struct Press {
  Seat seat;
  std::string button;
};

/// `seat` is the sender that the host vouches for. Never take it from what was received.
struct Message {
  Seat seat;
  std::string name;
  Value data;  ///< A mapping of some of its fields, or null.
};

/// Time that passed while the world was not stepping, for the parts of a game that keep such time.
struct Elapse {
  float seconds = 0;
};

}  // namespace command

/// Any command. Later releases add alternatives at the end.
using Command = std::variant<command::Spawn, command::Destroy, command::Teleport, command::SetVelocity,
                             command::SetProps, command::Damage, command::Signal, command::Attach, command::Detach,
                             command::LoadLevel, command::UnloadLevel, command::Join, command::Leave, command::Input,
                             command::Press, command::Message, command::Elapse>;

}  // namespace troupe
