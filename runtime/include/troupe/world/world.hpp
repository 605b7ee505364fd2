#pragma once

#include <troupe/core/error.hpp>
#include <troupe/world/command.hpp>
#include <troupe/world/event.hpp>
#include <troupe/world/frame.hpp>
#include <troupe/world/game.hpp>

namespace troupe {

namespace detail {
struct StateCopy;
struct Internals;
}  // namespace detail

/// A copy of a world's state, for rollback. One that is used again allocates only beyond its earlier peak.
class Snapshot {
 public:
  /// An empty snapshot.
  Snapshot();
  Snapshot(Snapshot&& other) noexcept;
  Snapshot& operator=(Snapshot&& other) noexcept;
  ~Snapshot();

 private:
  friend class World;
  friend struct detail::Internals;
  std::unique_ptr<detail::StateCopy> state_;
};

/// One run of a game. Worlds share nothing that changes, so each may have a thread of its own, but only one at a time.
class World : public Queries {
 public:
  /// A world at step 0, in which only the game's `init` has run. Its role is `solo`, unless another is given. A client
  /// world takes nothing but encoded frames: whatever else would change it throws.
  explicit World(const Game& game, std::uint64_t seed = 0);
  World(const Game& game, Role role, std::uint64_t seed = 0);
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  /// Starts a new run: at step 0, with no actors and no seats, and then calls the game's `init`.
  void reset(std::uint64_t seed = 0);
  /// Adds a level's actors and runs their `construct`. A level with faults throws an InputError and changes nothing.
  /// A recording does not see this: once one has begun, submit a `command::LoadLevel`.
  void load(const Level& level);
  /// Says where the levels are that hooks ask for. A level that cannot be loaded fails the step.
  void setLevelProvider(LevelProvider provider);

  /// Queues a command for the start of the next step. One that is refused then gives a `commandFailed` event.
  void submit(Command command);

  /// Queues the bytes of a PackedInput for a seat. They follow the step's commands, and are checked and refused like
  /// those, one by one.
  void submit(Seat seat, std::string_view packedInput);
  /// Runs one step. If a hook throws or stores a NaN, this throws a StepError, as does every step until a restore or
  /// a reset.
  void step();
  /// Runs a step that has been shown before, as after a rollback. It has the same hash, but runs no client-side code,
  /// and outside `rollBack` its cues and messages are dropped.
  void rerunStep();
  /// The hash of all that can affect a later step.
  std::uint64_t hash() const;
  /// The same without any cache: slow, for checking the runtime itself.
  std::uint64_t hashFromScratch() const;

  /// A prop or a state field of an actor by its name, as a save would have it. Throws if there is no such field.
  Value field(const Actor& actor, std::string_view name) const;

  /// Copies the state, and changes nothing.
  void snapshot(Snapshot& into) const;
  /// Goes back to a snapshot of a world of the same game, drops queued commands, resets cosmetics, and runs no hook. If
  /// it is another world's, that one must not be stepping meanwhile.
  void restore(const Snapshot& from);

  /// Restores a snapshot of this run, and has `rerun` take the steps since then again, with `rerunStep`. Players see a
  /// correction and no break: cosmetics stay, frames go on, and each cue and message is shown once, or cancelled. If
  /// `rerun` throws, this was a plain restore.
  void rollBack(const Snapshot& to, const std::function<void()>& rerun);

  /// Runs code between steps with the powers of a hook, to set up a scene or a test. It cannot be recorded.
  void edit(const std::function<void(Context&)>& change);

  /// Whether to keep the events of each step. It starts off, since a step that spawns much has many.
  void keepEvents(bool keep);
  /// What happened in the last step and since. Throws unless events are kept.
  std::span<const Event> events() const;
  /// The `spawnFailed` and `commandFailed` events among those, which are always kept. After the first thousand, the
  /// failed spawns of a class are one event with a `count`.
  std::span<const Event> warnings() const;

  /// Calls back as each phase begins, and with `idle` as a step ends: for timing them.
  void onPhase(std::function<void(Phase)> observer);

 private:
  friend struct detail::Simulation;
  World(std::unique_ptr<detail::Simulation> simulation, int stepRate);

  std::unique_ptr<detail::Simulation> owned_;
};

}  // namespace troupe
