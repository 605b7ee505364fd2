#pragma once

#include <troupe/world/world.hpp>

#include "actors/globals.hpp"
#include "actors/seats.hpp"
#include "actors/timeline.hpp"
#include "features/parts/game_parts.hpp"
#include "intake/packed/input_format.hpp"
#include "intake/step_input.hpp"
#include "space/colliders.hpp"
#include "space/physics_scene.hpp"
#include "view/frame_update.hpp"

namespace troupe::detail {

/// Goes up with each release that changes what any run computes, so that a replay can tell.
inline constexpr int simulationVersion = 2;

/// The state of a world, and what it takes to find things in it. It cannot step, or run a hook.
struct StateView {
  const Game& game;
  State& state;
  const Timeline& timeline;
  Actors& actors;
  Seats& seats;
  Globals& globals;
  GameParts& parts;
  Colliders& colliders;
  const InputFormat& inputs;
  const PhysicsScene& physics;
};

/// All that the layers above may ask of a World, beyond its public members.
struct Internals {
  static const StateView& of(const World& world);

  /// False inside a hook, and after a failure: then the state is not that of any step.
  static bool isWhole(const World& world);
  static void requireWhole(const World& world);

  static const StepInput& lastInput(const World& world);
  static const LevelProvider& levelProvider(const World& world);
  /// It may be null.
  static void setProfiler(World& world, Profiler* profiler);
  /// For a client world: shows the update, or throws an InputError and changes nothing.
  static void apply(World& world, FrameUpdate update);

  /// Gives the name of a table that no run could have made, or nothing.
  using FindFault = std::function<std::string_view()>;
  /// Has `fill` write into the state of a new run, and check it.
  static Snapshot filledSnapshot(const Game& game, const std::function<void(const StateView&, const FindFault&)>& fill);

  /// Throws for an empty one.
  static const StateCopy& contentOf(const Snapshot& snapshot);

  /// The actors of a frame, which must be the world's latest, that the game's `canSee` shows to all of these seats,
  /// together with all that they are attached to.
  static void findVisible(const World& world, const Frame& frame, std::span<const Seat> seats,
                          std::vector<ActorId>& visible);
};

}  // namespace troupe::detail
