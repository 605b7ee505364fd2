#pragma once

#include "actors/actor_timers.hpp"
#include "actors/destruction.hpp"
#include "actors/hooks/local_ticks.hpp"
#include "actors/hooks/systems.hpp"
#include "actors/hooks/ticks.hpp"
#include "actors/life_spans.hpp"
#include "actors/modifiers.hpp"
#include "actors/random_streams.hpp"
#include "features/bodies/bodies.hpp"
#include "features/character/characters.hpp"
#include "features/character/shoves.hpp"
#include "features/falls/falls.hpp"
#include "features/interactable/interactables.hpp"
#include "features/joints/joints.hpp"
#include "features/navigation/agents.hpp"
#include "features/parts/actor_damage.hpp"
#include "features/projectile/projectiles.hpp"
#include "features/rotating/rotating.hpp"
#include "features/waypoints/waypoints.hpp"
#include "features/wheels/wheels.hpp"
#include "intake/commands.hpp"
#include "space/overlap_tracker.hpp"
#include "space/whole_bodies.hpp"
#include "view/cue_ledger.hpp"
#include "view/presentation.hpp"
#include "view/replica.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {

/// What a Snapshot holds.
struct StateCopy {
  State::Copy state;
  std::vector<Allowance> allowances;
  Colliders::Held colliders;
};

/// Connects the pieces of a world. Each is given the others that it needs, and none of them knows this struct: only the
/// public classes do, to forward their calls.
struct Simulation {
  /// It is empty until it is reset.
  Simulation(Game rules, Role ownRole);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  ~Simulation() = default;

  static Simulation& of(const World& world) { return *world.owned_; }

  void reset(std::uint64_t seed);
  void step(bool rerun);
  /// For a client world: shows the update, or throws an InputError and changes nothing.
  void apply(FrameUpdate update);
  void submit(Command command);
  void submit(Seat seat, std::string_view packedInput);
  /// Runs code that may call hooks. If it fails other than by refusing its input, so does the world.
  void guarded(const std::function<void()>& work);

  void grant(Access granted) { parts.allow(link.access = granted); }
  /// Lets handles change the world, or keeps them from it, while `work` runs.
  void withAccess(Access granted, const std::function<void()>& work);
  /// False inside a hook, and after a failure: then the state is not that of any step.
  bool isWhole() const { return busy_ == 0 && !failure_; }
  void requireWhole() const;
  void copyTo(StateCopy& copy);
  void copyFrom(const StateCopy& copy);
  void rollBack(const StateCopy& copy, const std::function<void()>& rerun);

  /// The world whose hooks this thread is running, if any.
  static inline thread_local const Simulation* busyOnThisThread = nullptr;

  const Game game;
  const Role role;
  WorldLink link{this};
  State state;
  Context context{*this, game.stepRate()};
  ClientContext clientContext{*this, game.stepRate()};
  HookCalls hooks{context};

  // The features. Within a phase they step in this order, and each can be given only those before it.
  Features features{state};
  Timeline& timeline = features.add<Timeline>(state, game.stepRate());
  Actors& actors = features.add<Actors>(game, link, state);
  Globals& globals = features.add<Globals>(state, game);
  Seats& seats = features.add<Seats>(state, game);
  EventLog& events = features.add<EventLog>();
  Lifecycle& lifecycle = features.add<Lifecycle>(features, state, timeline, actors, events, hooks);
  Signals& signals = features.add<Signals>(state, actors, events, hooks);
  ActorTimers& timers = features.add<ActorTimers>(timeline, actors, hooks);
  Destruction& destruction = features.add<Destruction>(features, actors, events, hooks, lifecycle, signals);
  Attachments& attachments = features.add<Attachments>(features, state, actors);
  Colliders& colliders = features.add<Colliders>(state, actors);
  Families families{actors, attachments};
  WholeBodies wholeBodies{actors, attachments, families, colliders};
  SceneIndex& scene = features.add<SceneIndex>(actors, seats, colliders, families);
  Hits& hits = features.add<Hits>(actors, events, hooks, signals);
  OverlapTracker& overlaps =
      features.add<OverlapTracker>(state, game, timeline, actors, seats, colliders, events, hooks, signals);
  LocalTicks& localTicks = features.add<LocalTicks>(game, state, actors, seats, globals, hooks);
  Ticks& ticks = features.add<Ticks>(actors, hooks);
  Rotating& rotating = features.add<Rotating>(game, actors);
  Waypoints& waypoints = features.add<Waypoints>(game, timeline, actors, signals);
  Projectiles& projectiles = features.add<Projectiles>(game, actors, colliders, wholeBodies, scene, hits);
  Characters& characters = features.add<Characters>(game, timeline, actors, attachments, wholeBodies, scene, hits);
  PhysicsScene& physics = features.add<PhysicsScene>(state, game);
  Bodies& bodies = features.add<Bodies>(game, actors, physics, colliders, attachments, families, wholeBodies, hits);
  Wheels& wheels = features.add<Wheels>(game, actors, physics, wholeBodies);
  Joints& joints =
      features.add<Joints>(actors, physics, colliders, attachments, families, wholeBodies, events, lifecycle, signals);
  Shoves& shoves = features.add<Shoves>(characters, physics);
  ModifierReset& modifierReset = features.add<ModifierReset>(actors);
  Interactables& interactables = features.add<Interactables>(actors);
  Falls& falls = features.add<Falls>(actors);
  GameParts& parts = features.add<GameParts>(state, game, timeline, actors, events, hooks, clientContext);
  ActorDamage& damage = features.add<ActorDamage>(timeline, actors, events, hooks, signals, parts);
  Systems& systems = features.add<Systems>(game, actors, hooks, clientContext);
  LifeSpans& lifeSpans = features.add<LifeSpans>(timeline, actors);
  Removal& removal = features.add<Removal>(game, state, actors);
  FrameInboxes& inboxes = features.add<FrameInboxes>();
  CueLedger& cues = features.add<CueLedger>(game, timeline, inboxes);
  Clips& clips = features.add<Clips>(timeline, actors);
  Looks& looks = features.add<Looks>(actors, clips);
  Presentation presentation{state, actors, parts.table, looks, inboxes};
  ReplicatedFields replicated{game, actors, globals, seats};
  Replica& replica = features.add<Replica>(game, timeline, actors, seats, looks, replicated, inboxes);

  RandomStreams random{state, timeline};
  LevelLoader levels{game, timeline, actors, lifecycle, attachments, signals, colliders, globals, seats, hooks};
  Players players{game, timeline, seats, actors, events, hooks, lifecycle, parts};
  Commands& commands =
      features.add<Commands>(state, events, CommandTargets{actors, levels, attachments, parts, signals, players});

  NavMeshes& navMeshes = features.add<NavMeshes>(actors, colliders, families, scene);
  Agents& agents = features.add<Agents>(game, timeline, actors, navMeshes, scene, signals);
  const StateView view{game, state, timeline, actors, seats, globals, parts, colliders, players.format, physics};
  std::function<void(Phase)> onPhase;

 private:
  void run(Phase phase);
  void runClientSide();
  void failIfThrown(const std::function<void()>& work);
  void clear(std::uint64_t seed);
  void requireAuthority() const;

  void forgetStaleNames();
  void requireIdle() const;
  void restored();

  int busy_ = 0;
  std::optional<StepError> failure_;
};

/// Makes a world this thread's busy one, for as long as it exists. A hook may step a world of its own.
class BusyWorld {
 public:
  explicit BusyWorld(const Simulation& world) : outer_(std::exchange(Simulation::busyOnThisThread, &world)) {}
  BusyWorld(const BusyWorld&) = delete;
  BusyWorld& operator=(const BusyWorld&) = delete;
  ~BusyWorld() { Simulation::busyOnThisThread = outer_; }

 private:
  const Simulation* outer_;
};

}  // namespace troupe::detail
