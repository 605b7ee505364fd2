#pragma once

#include <deque>
#include <troupe/io/replay.hpp>

namespace troupe::detail {

/// A step that did not give the same state twice.
struct Desync {
  Step step;
  std::string how;  ///< What was done the second time.
  std::vector<Difference> differences;
};

/// Follows a run, and does each step again in other worlds: after rollbacks, and now and then after a save. A hook that
/// keeps something outside its fields, or reads a clock, then comes to another result.
class SyncTest {
 public:
  struct Options {
    std::int64_t depth = 8;       ///< How many steps each rollback goes back.
    std::int64_t saveEvery = 60;  ///< 0 is never.
  };
  using LevelsFor = std::function<LevelProvider(const World&)>;

  SyncTest(const Game& game, const Script& script, LevelsFor levelsFor, const Options& options);

  /// To be called as the run has begun, and after each of its steps.
  std::optional<Desync> follow(const World& world);
  /// Goes through the saves that are too late to have had a whole rollback after them.
  std::optional<Desync> finish();

 private:
  struct Moment {
    Step step;
    std::uint64_t hash = 0;
    Snapshot state;
  };

  std::optional<Desync> fromOldestSave();
  /// From the oldest moment, at which the world is, to the latest.
  std::optional<Desync> rerun(World& world, const std::string& how);
  std::vector<Difference> differencesFrom(const Moment& moment, World& world) const;

  const Game* game_;
  const Script* script_;
  LevelsFor levelsFor_;
  Options options_;
  World shadow_;
  std::deque<Moment> moments_;
};

}  // namespace troupe::detail
