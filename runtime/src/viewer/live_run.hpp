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
  int bots = 0;  ///< They have the last seats.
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

  LivePackets& packets() { return packets_; }

 private:
  World world_;
  Bots bots_;
  std::optional<Recorder> recorder_;
  std::string recording_;
  LivePackets packets_{world_};
};

}  // namespace troupe::detail
