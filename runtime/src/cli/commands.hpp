#pragma once

#include <troupe/world/game.hpp>

#include "cli/report.hpp"
#include "io/replay/sync_test.hpp"

// The commands of a game's executable, each with what its command line gave. A path that was not given is empty.
namespace troupe::detail {

struct RunOptions {
  std::string input;  ///< A level or a replay.
  std::string load;
  std::string levels;  ///< A folder.
  std::string script;
  std::optional<std::int64_t> from;  ///< A step of the replay.
  std::optional<std::int64_t> steps;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> set;  ///< Each is `PATH=VALUE`.
  std::optional<int> bots;
  std::vector<std::string> until;
  bool force = false;
  bool dropUnknown = false;
  bool partial = false;

  std::string record;
  bool compact = false;
  bool detail = false;
  std::string save;
  std::string hashes;
  std::string trace;
  std::vector<std::string> watch;
  std::string profile;

  std::optional<SyncTest::Options> syncTest;
};

/// Of the commands that take some files.
struct FileOptions {
  std::vector<std::string> paths;
  bool partial = false;
  bool dropUnknown = false;
  std::optional<int> jobs;  ///< verify
  std::string junit;        ///< verify
  bool force = false;       ///< rebase
  bool refresh = false;     ///< rebase
  std::string levels;       ///< rebase
};

struct ViewOptions {
  std::string replay;
  std::string other;  ///< A replay to lay over it.
  std::string page;
  std::string assets;  ///< A manifest.
  std::optional<int> megabytes;
  std::optional<std::int64_t> from;
  std::optional<std::int64_t> steps;
  bool partial = false;
};

struct PlayOptions {
  std::string level;
  std::string record;
  std::optional<std::uint64_t> seed;
  std::optional<int> port;
  std::vector<std::string> set;
  std::optional<int> bots;
};

/// The game with each `PATH=VALUE` of `--set`.
Game withSet(Game game, std::span<const std::string> set);

/// The level that was given, or else the game file's. Throws if there is neither.
std::string levelOrDefault(const std::string& given, const Game& game);

/// How many to do at once for `--jobs`; 0 where there are no threads.
std::size_t jobsAtOnce(std::optional<int> jobs);

void runCommand(const Game& untuned, RunOptions options, Report& report);
void verifyCommand(const Game& game, const FileOptions& options, Report& report);
void rebaseCommand(const Game& game, const FileOptions& options, Report& report);
void diffCommand(const FileOptions& options, Report& report);
void validateCommand(const Game& game, const FileOptions& options, Report& report);
void describeCommand(const Game& game, const std::string& className, Report& report);
void viewCommand(const Game& game, const ViewOptions& options, Report& report);
void playCommand(const Game& game, const PlayOptions& options, Report& report);

}  // namespace troupe::detail
