#pragma once

#include <map>
#include <troupe/io/replay.hpp>
#include <troupe/world/bot.hpp>

// The C++ half of a game's Python module. Values cross to Python as JSON, and arrays as bytes. python/bindings.cpp is
// compiled in a game's build, so the headers here include only public ones.
namespace troupe::detail {

class Until;

/// What the matches of one Python object have in common.
struct MatchRules {
  /// `tuning` is a JSON mapping of paths to values. `levelFile` may be empty.
  MatchRules(Game untuned, const std::string& tuning, std::filesystem::path levelFile,
             const std::vector<int>& botSeats);

  Game game;
  std::filesystem::path levelFile;
  std::shared_ptr<const Level> level;
  std::vector<Seat> bots;
  LevelProvider levels;
};

std::shared_ptr<const Until> untilOf(const Game& game, std::span<const std::string> conditions);

/// Asked between steps whether to stop early.
using IsStopped = std::function<bool()>;

/// A world with its bots, the commands for its coming steps, and perhaps a recording.
class Match {
 public:
  struct Moment {
    Snapshot state;
    Bots bots;
    const Match* source;
  };

  /// It begins with the level of the rules.
  Match(MatchRules rules, std::uint64_t seed);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  ~Match() = default;

  const World& world() const { return world_; }
  void restart(std::uint64_t seed);
  /// These go on from a save instead: its file, or its content and the folder of its levels.
  void loadFile(const std::filesystem::path& path);
  void loadContent(const std::string& content, const std::filesystem::path& levels);

  /// A command as in a script, in JSON. Without a `step` it is for the next. Returns its step.
  std::int64_t schedule(const std::string& command);
  void submit(Command command) { world_.submit(std::move(command)); }
  void submit(Seat seat, std::string_view packedInput) { world_.submit(seat, packedInput); }

  /// Runs so many steps, or fewer if a condition is met, which it returns. A step's events are added to any `trace`.
  std::optional<std::string> step(std::int64_t count, const Until& until, const IsStopped& isStopped,
                                  Value::List* trace = nullptr);
  /// The first of the warnings since it was last asked.
  std::vector<std::string> takeWarnings() { return std::exchange(warnings_, {}); }

  Moment moment();
  void restore(const Moment& moment);

  void record(const std::filesystem::path& path);
  void finishRecording();

  std::string hash() const;
  /// As JSON.
  std::string standing() const;
  std::string content() const;
  std::filesystem::path levelFolder() const;

 private:
  void noteWarnings();

  MatchRules rules_;
  World world_;
  Bots bots_;
  RunStart start_;  ///< It has no level once the world has come from anywhere else.
  std::multimap<Step, Command> queued_;
  std::vector<std::string> warnings_;
  std::optional<Recorder> recorder_;
};

}  // namespace troupe::detail
