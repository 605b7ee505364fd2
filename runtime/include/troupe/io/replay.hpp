#pragma once

#include <filesystem>
#include <troupe/io/save.hpp>
#include <troupe/io/script.hpp>

namespace troupe {
namespace detail {
class Recording;
struct ReplayData;
struct ReplaySources;
}  // namespace detail

/// Where a run begins: a save or, without one, a seed and a level.
struct RunStart {
  std::shared_ptr<const Level> level;  ///< Null for an empty world.
  std::uint64_t seed = 0;
  std::shared_ptr<const Save> save;
  /// If it is given, the world's game must be tuned just so. A replay gives it.
  std::optional<Value::Map> tuning{};
};

/// Restores the save, or else resets the world and loads the level.
void begin(World& world, const RunStart& start);

/// How to record.
struct RecordOptions {
  bool compact = false;  ///< Leave out the keyframes, and the digests by which `verify` names the fields that differ.
  std::span<const Expectation> expectations;  ///< For `verify` to check, as `Script::expectations` gives them.
  bool detail = false;  ///< Add every value that changes, so that `verify` can name the actor and both values.
  /// The files that the run came from, if any, so that `changedSources` can tell when they have moved on.
  std::filesystem::path levelFile;
  std::filesystem::path scriptFile;
  const detail::ReplaySources* recordedFrom = nullptr;  ///< For the runtime: those of an earlier recording, instead.
  /// Where the levels are that hooks ask for, for a run that goes on from the replay. By default as for `saveOf`.
  std::filesystem::path levelFolder;
};

/// Writes a replay as a run goes: beside its destination, as `NAME.partial`, of which a crash loses at most a second.
class Recorder {
 public:
  /// Begins the run in `world`, which must stay where it is while it is recorded.
  Recorder(World& world, const RunStart& start, const std::filesystem::path& path, const RecordOptions& options = {});
  Recorder(Recorder&& other) noexcept;
  Recorder& operator=(Recorder&& other) noexcept;
  /// Without a call of `finish`, it discards the recording, unless a write has failed.
  ~Recorder();

  /// Steps the world, and records the commands and the hash. After a StepError the replay can still be finished.
  /// If the world was restored to an earlier step of this run, the recording is rewound to it first. If anything else
  /// has changed the world, this throws.
  void step();
  /// The same, with `World::rerunStep`.
  void rerunStep();
  /// Completes the replay, which only now replaces an existing file.
  void finish();
  /// The bytes of a whole replay up to this step. The recording goes on.
  std::string soFar();
  /// For the runtime: records that the next step fails with these commands, without running it, since it would crash.
  void skipCrash(std::span<const Command> commands);

 private:
  std::unique_ptr<detail::Recording> recording_;
};

/// One value that is not the same in two states.
struct Difference {
  std::string actor;            ///< Its name or `Class#id`; empty for state that is no actor's.
  std::string field;            ///< Such as `Door.seconds` or `Pickup.give.count`.
  std::optional<Value> before;  ///< Nothing if it was not there.
  std::optional<Value> after;

  /// `actor: field: before -> after`.
  std::string text() const;
};

/// What `Replay::verify` found.
struct Verdict {
  /// Of a game with other fields than the recording's, whose hashes cannot match: how those that both have compare.
  struct Shared {
    Step step;                        ///< The first in which they differ, or else the last.
    std::vector<std::string> fields;  ///< Those that differ there; none if they agree to the end.
  };

  bool matches = true;
  Step step;                   ///< The first that differs, or else the last.
  std::uint64_t recorded = 0;  ///< The hashes of that step.
  std::uint64_t found = 0;
  std::vector<std::string> fields;   ///< Each `Class.field` that differs there, unless the replay is compact.
  std::vector<std::string> changes;  ///< What is known to have changed since the recording.
  std::vector<std::string> unmet;    ///< A line for each expectation that failed, while the run was the same.
  std::optional<Shared> shared;
  std::vector<Difference> differences;  ///< Of a detailed replay: up to 100, where fields that both have first differ.
  std::optional<Step> mended;           ///< The step that failed in the recording, if it no longer does.
  std::size_t unchecked = 0;            ///< How many expectations are of steps that the replay does not have.
};

/// How to read a replay.
struct ReadReplayOptions {
  bool partial = false;  ///< Take what is whole of a file that was cut short.
};

/// A recorded run, which needs no other file.
class Replay {
 public:
  /// Reads a whole replay. Throws an InputError if it is damaged or cut short.
  explicit Replay(const std::filesystem::path& path, const ReadReplayOptions& options = {});

  /// Where it began, and what it was told.
  const RunStart& start() const;
  const Script& script() const;
  /// The game with its data tables tuned as they were in the recording, for the world that plays it.
  Game tuned(Game game) const;
  /// The levels that its hooks asked for, to be given to the world that plays it.
  LevelProvider levelsFor(const World& world) const;
  /// The last step that has a hash.
  Step lastStep() const;

  /// Makes a world of the `tuned` game what the run was after a step, and gives it the replay's levels. It plays only
  /// the steps since the last keyframe, or since the world's own step if that is one of the run. Throws for a step that
  /// the replay does not have.
  void seek(World& world, Step step) const;

  /// Plays it in a new world, compares the hash of the start and of every step, and checks its expectations.
  /// If the recording ended in a step that failed, that is run too. A step that fails throws its StepError.
  Verdict verify(const Game& game) const;
  /// The level and the script that it was recorded from, if they are still there and now say something else.
  std::vector<std::filesystem::path> changedSources(const Game& game) const;

  /// For the runtime.
  const detail::ReplayData& data() const { return *data_; }

 private:
  std::shared_ptr<const detail::ReplayData> data_;
};

}  // namespace troupe
