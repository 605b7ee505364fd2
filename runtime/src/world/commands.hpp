#pragma once

#include "world/game_parts.hpp"
#include "world/level_loader.hpp"
#include "world/players.hpp"

namespace troupe::detail {

/// All that entered a step from outside, which is what a recording has to keep.
struct StepInput {
  struct ProvidedLevel {
    std::string name;
    std::shared_ptr<const Level> level;
  };

  std::vector<Command> commands;
  /// For each command so far, whether the world refused it. Such a one changed nothing, and may be malformed.
  std::vector<bool> refused;
  std::vector<ProvidedLevel> levels;  ///< Those that hooks asked for.
};

/// The word that scripts use for each alternative of Command.
inline constexpr std::array<std::string_view, std::variant_size_v<Command>> verbs{
    "spawn",     "destroy",     "teleport", "setVelocity", "setProps", "damage", "signal",  "attach", "detach",
    "loadLevel", "unloadLevel", "join",     "leave",       "input",    "press",  "message", "elapse"};

/// Queues what is to happen at the start of the next step, and carries it out.
class Commands {
 public:
  Commands(State& state, Actors& actors, EventLog& events, LevelLoader& levels, Attachments& attachments,
           GameParts& parts, Signals& signals, Players& players);

  void submit(Command command) { queued_.push_back(std::move(command)); }
  void dropQueued() { queued_.clear(); }
  /// From a hook, so it is state. The empty name asks to unload.
  void requestLevel(Name level) { requests_.add({requests_.lexicon().intern(level).id()}); }

  /// Phase 1: the levels that hooks asked for, then the commands.
  void apply();
  const StepInput& lastInput() const { return input_; }

  LevelProvider levelProvider;

 private:
  struct Request {
    NameId level;
  };

  /// Returns false, with a `commandFailed` event, if the action is refused.
  template <class Action>
  bool attempt(std::string_view verb, Action action);
  void serve(Name request);
  /// Throws if there is no such actor.
  Location subject(const ActorRef& actor);

  void apply(const command::Spawn& command);
  void apply(const command::Destroy& command);
  void apply(const command::Teleport& command);
  void apply(const command::SetVelocity& command);
  void apply(const command::SetProps& command);
  void apply(const command::Damage& command);
  void apply(const command::Signal& command);
  void apply(const command::Attach& command);
  void apply(const command::Detach& command);
  void apply(const command::LoadLevel& command);
  void apply(const command::UnloadLevel& command);
  void apply(const command::Elapse& command);
  template <class FromSeat>
    requires requires(FromSeat command) { command.seat; }
  void apply(const FromSeat& command) {
    players_->apply(command);
  }

  Actors* actors_;
  EventLog* events_;
  LevelLoader* levels_;
  Attachments* attachments_;
  GameParts* parts_;
  Signals* signals_;
  Players* players_;
  Records<Request> requests_;
  std::vector<Command> queued_;
  StepInput input_;
  Location subject_;  ///< Of the command that is running, for its failure's event.
};

}  // namespace troupe::detail
