#pragma once

#include <troupe/io/replay.hpp>
#include <troupe/world/bot.hpp>

#include "viewer/live_packets.hpp"

namespace troupe::detail {

/// What `play` was told. A path that was not given is empty.
struct LiveOptions {
  std::string level;
  std::string record;
  std::uint64_t seed = 0;
  int bots = 0;                      ///< They have the last seats.
  std::shared_ptr<const Save> save;  ///< The first run goes on from it.
};

/// One run of a level that is being played, with its recording and its latest frame.
class LiveRun {
 public:
  LiveRun(const Game& game, Level level, const LiveOptions& options);
  LiveRun(const LiveRun&) = delete;
  LiveRun& operator=(const LiveRun&) = delete;
  ~LiveRun() = default;

  World& world() { return world_; }
  void step();
  /// Completes the recording, and returns its path. Nothing is kept of a run without steps.
  std::optional<std::string> finish();

  /// Its recording up to now.
  std::string replay() { return recorder_->soFar(); }

  /// True once for each seat that had joined in the save that it began with.
  bool takeSavedSeat(Seat seat) { return std::erase(savedSeats_, seat) > 0; }

  LivePackets& packets() { return packets_; }

 private:
  World world_;
  Bots bots_;
  std::optional<Recorder> recorder_;
  std::string recording_;
  std::vector<Seat> savedSeats_;
  LivePackets packets_{world_};
};

}  // namespace troupe::detail
