#pragma once

#include <troupe/parts/part.hpp>

namespace troupe {

/// Some actors to spawn.
struct Wave {
  int count = 1;
  int batch = 1;       ///< How many spawn together.
  float interval = 1;  ///< Seconds from the last spawn of one batch to the next batch.
  float delay = 0;     ///< Seconds from the wave's start to its first batch.
};

/// Spawns waves, one after the other. A wave is clear once all its spawns were tried and none is alive.
class Waves : public detail::Part<Waves> {
 public:
  struct Settings {
    std::vector<Wave> waves;
    int maxAlive = 64;  ///< With this many alive, a spawn waits for the step in which a place is free.
    int maxWaves = 16;  ///< How many `start` can be given, if that is more than `waves` has.
    /// Waves and spawns count from 0.
    Callback<void(int wave)> onWaveStart;
    /// Returns what it has spawned, or no actor if that failed, which is not tried again.
    Callback<ActorId(int wave, int index)> onSpawn;
    Callback<void(int wave)> onWaveClear;
    Callback<void()> onAllClear;
  };
  static constexpr std::string_view type = "waves";
  using Part::Part;

  /// Begins anew: the first wave starts in the next step, as each later one does after a clear. Those that are still
  /// alive count as the first wave's.
  void start();
  /// The same with other waves, and a `maxAlive` of no more than the settings'. Throws if they do not fit.
  void start(std::span<const Wave> waves, int maxAlive);
  /// Spawns and reports no more.
  void stop();
  /// Frees the actor's place, and returns whether it had one. A step does so itself for a destroyed actor and, in a
  /// world, for a dead one.
  bool killed(ActorId actor);

  /// How many of its spawns are alive.
  int alive() const;
  /// The wave that is running, or about to.
  int current() const;
  /// Whether it was started and has neither stopped nor finished; and whether all is clear.
  bool running() const;
  bool finished() const;
  /// Stops, and forgets what it has spawned, without a callback.
  void reset();

 protected:
  /// Starts, spawns and clears what is due.
  void step();

 private:
  friend struct detail::RulesOf<Waves>;
  static detail::Type describe(const Settings& settings);
  std::string accept() const;
};

}  // namespace troupe
