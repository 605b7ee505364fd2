// Generated from commands.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/command_keys.hpp>
#include <variant>

namespace troupe {

/// What can be done to a world from outside. Each is the script command of the same name.
namespace command {

/// Adds an actor, which is written as in a level.
struct Spawn {
  LevelActor actor;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::placedActor>{"actor", true}, self.actor);
  }
};

/// Destroys an actor.
struct Destroy {
  ActorRef actor;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::actor>{"actor", true}, self.actor);
  }
};

/// Puts an actor in another place.
struct Teleport {
  ActorRef actor;
  Vec3 position;
  std::optional<Quat> rotation;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::actor>{"actor", true}, self.actor);
    visit(detail::Key<detail::KeyKind::place>{"position", true}, self.position);
    visit(detail::Key<detail::KeyKind::rotation>{"rotation", false}, self.rotation);
  }
};

/// Sets an actor's velocity.
struct SetVelocity {
  ActorRef actor;
  Vec3 velocity;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::actor>{"actor", true}, self.actor);
    visit(detail::Key<detail::KeyKind::vec3>{"velocity", true}, self.velocity);
  }
};

/// Changes some props. A struct is merged into what the actor has.
struct SetProps {
  ActorRef actor;
  Value props;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::actor>{"actor", true}, self.actor);
    visit(detail::Key<detail::KeyKind::mapping>{"props", true}, self.props);
  }
};

/// Damages an actor.
struct Damage {
  ActorRef actor;
  float amount = 0;
  std::string type;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::actor>{"actor", true}, self.actor);
    visit(detail::Key<detail::KeyKind::amount>{"amount", true}, self.amount);
    visit(detail::Key<detail::KeyKind::name>{"type", false}, self.type);
  }
};

/// Sends a signal to an actor.
struct Signal {
  ActorRef actor;
  std::string signal;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::actor>{"actor", true}, self.actor);
    visit(detail::Key<detail::KeyKind::word>{"signal", true}, self.signal);
  }
};

/// Makes an actor follow a parent. Without an offset, a rotation or a scale, it stays where it is.
struct Attach {
  ActorRef actor;
  ActorRef parent;
  std::optional<Vec3> offset;
  std::optional<Quat> rotation;
  std::optional<Vec3> scale;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::actor>{"actor", true}, self.actor);
    visit(detail::Key<detail::KeyKind::actor>{"parent", true}, self.parent);
    visit(detail::Key<detail::KeyKind::place>{"offset", false}, self.offset);
    visit(detail::Key<detail::KeyKind::rotation>{"rotation", false}, self.rotation);
    visit(detail::Key<detail::KeyKind::scale>{"scale", false}, self.scale);
  }
};

/// Frees an actor from its parent.
struct Detach {
  ActorRef actor;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::actor>{"actor", true}, self.actor);
  }
};

/// Adds a level's actors to those that are there.
struct LoadLevel {
  std::shared_ptr<const Level> level;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::level>{"level", true}, self.level);
  }
};

/// Ends every actor but the pawns.
struct UnloadLevel {

  static void forEachKey(auto& /*self*/, auto /*visit*/) {}
};

/// Opens a seat and spawns its pawn, if the game has pawns.
struct Join {
  Seat seat;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::seat>{"seat", true}, self.seat);
  }
};

/// Destroys the pawn that was spawned for the seat, and resets the seat's fields and inventory.
struct Leave {
  Seat seat;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::seat>{"seat", true}, self.seat);
  }
};

/// Sets some of a seat's inputs. A button is true or false.
struct Input {
  Seat seat;
  Value set;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::seat>{"seat", true}, self.seat);
    visit(detail::Key<detail::KeyKind::mapping>{"set", true}, self.set);
  }
};

/// Makes a button pressed for one step.
struct Press {
  Seat seat;
  std::string button;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::seat>{"seat", true}, self.seat);
    visit(detail::Key<detail::KeyKind::word>{"button", true}, self.button);
  }
};

/// Sends a message to the game. `seat` is the sender that the host vouches for; never take it from what was received.
struct Message {
  Seat seat;
  std::string name;
  Value data;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::seat>{"seat", true}, self.seat);
    visit(detail::Key<detail::KeyKind::word>{"name", true}, self.name);
    visit(detail::Key<detail::KeyKind::mapping>{"data", false}, self.data);
  }
};

/// Tells the parts that keep such time how much has passed while the world was not stepping.
struct Elapse {
  float seconds = 0;

  static void forEachKey(auto& self, auto visit) {
    visit(detail::Key<detail::KeyKind::amount>{"seconds", true}, self.seconds);
  }
};

}  // namespace command

/// Any command. Later releases add alternatives at the end.
using Command = std::variant<
    command::Spawn,
    command::Destroy,
    command::Teleport,
    command::SetVelocity,
    command::SetProps,
    command::Damage,
    command::Signal,
    command::Attach,
    command::Detach,
    command::LoadLevel,
    command::UnloadLevel,
    command::Join,
    command::Leave,
    command::Input,
    command::Press,
    command::Message,
    command::Elapse>;

namespace detail {
/// The word that scripts use for each alternative of Command.
inline constexpr std::array<std::string_view, 17> verbs{
    "spawn",
    "destroy",
    "teleport",
    "setVelocity",
    "setProps",
    "damage",
    "signal",
    "attach",
    "detach",
    "loadLevel",
    "unloadLevel",
    "join",
    "leave",
    "input",
    "press",
    "message",
    "elapse",
};
}  // namespace detail

}  // namespace troupe
