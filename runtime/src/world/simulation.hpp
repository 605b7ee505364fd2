#pragma once

#include "world/clocks.hpp"
#include "world/commands.hpp"
#include "world/destruction.hpp"
#include "world/falls.hpp"
#include "world/injuries.hpp"
#include "world/interactables.hpp"
#include "world/mechanics.hpp"
#include "world/random_streams.hpp"
#include "world/replica.hpp"
#include "world/systems.hpp"
#include "world/ticks.hpp"

namespace troupe::detail {

/// Goes up with each release that changes what any run computes, so that a replay can tell.
inline constexpr int simulationVersion = 2;

/// What a Snapshot holds.
struct StateCopy {
  State::Copy state;
  std::vector<Allowance> allowances;
};

/// Connects the pieces of a world. Each is given the others that it needs, and none of them knows this struct: only the
/// public classes do, to forward their calls.
struct Simulation {
  /// It is empty until it is reset.
  Simulation(Game rules, Role ownRole);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  ~Simulation() = default;

  void reset(std::uint64_t seed);
  void step(bool rerun);
  /// For a client world: shows the update, or throws an InputError and changes nothing.
  void apply(FrameUpdate update);
  void submit(Command command);
  /// Runs code that may call hooks. If it fails other than by refusing its input, so does the world.
  void guarded(const std::function<void()>& work);

  void grant(Access granted) { parts.allow(access = granted); }
  /// Lets handles change the world, or keeps them from it, while `work` runs.
  void withAccess(Access granted, const std::function<void()>& work);
  /// False inside a hook, and after a failure: then the state is not that of any step.
  bool isWhole() const { return busy_ == 0 && !failure_; }
  void requireWhole() const;
  void copyTo(StateCopy& copy);
  void copyFrom(const StateCopy& copy);
  /// For state that was filled in from outside: the name of a table that no run could have made, or nothing.
  std::string_view findUnsoundTable();

  const Game game;
  const Role role;
  Access access = Access::read;
  State state;
  Timeline timeline{state, game.stepRate()};
  Actors actors{game, *this, access, state};
  RandomStreams random{state, timeline};
  Globals globals{state, game};
  Seats seats{state, game};
  EventLog events;
  Feeds feeds;
  Looks looks{actors};
  Replica replica{game, timeline, actors, seats, looks, feeds};
  Context context{*this, game.stepRate()};
  ClientContext clientContext{*this, game.stepRate()};
  HookCalls hooks{context};
  Systems systems{game, actors, hooks, clientContext};
  Lifecycle lifecycle{state, timeline, actors, events, hooks};
  Signals signals{state, actors, events, hooks};
  Injuries injuries{timeline, actors, events, hooks, signals, parts};
  GameParts parts{state, game, timeline, *this, actors, hooks, injuries};
  Clocks clocks{timeline, actors, hooks};
  Ticks ticks{actors, seats, globals, context};
  Mechanics mechanics{state, game, timeline, actors, seats, events, hooks, signals};
  Attachments attachments{state, actors};
  OverlapTracker overlaps{state, game, timeline, actors, seats, events, hooks, signals};
  InteractableIndex interactables{actors};
  Falls falls{actors};
  Destruction destruction{actors, events, hooks, lifecycle, signals, overlaps, attachments, seats, looks};
  LevelLoader levels{game, timeline, actors, lifecycle, attachments, signals, mechanics, globals, seats, hooks};
  Players players{game, timeline, seats, actors, events, hooks, lifecycle, parts};
  Commands commands{state, actors, events, levels, attachments, parts, signals, players};
  std::function<void(Phase)> onPhase;

 private:
  void runPhases();
  void runClientSide();
  void failIfThrown(const std::function<void()>& work);
  void clear(std::uint64_t seed);
  void requireAuthority() const;

  template <class Work>
  void run(Phase phase, Work work) {
    timeline.phase = phase;
    if (onPhase) withAccess(Access::read, [&] { onPhase(phase); });
    systems.run(Systems::When::before, phase);
    work();
    systems.run(Systems::When::after, phase);
  }

  void forgetStaleNames();
  void requireIdle() const;
  void restored();

  int busy_ = 0;
  std::optional<StepError> failure_;
};

/// How the layers above reach into a World.
struct Internals {
  static Simulation& of(const World& world) { return *world.owned_; }
};

}  // namespace troupe::detail
