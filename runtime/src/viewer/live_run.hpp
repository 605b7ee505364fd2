#pragma once

#include <troupe/io/replay.hpp>
#include <troupe/world/bot.hpp>

#include "viewer/notes.hpp"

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

  /// The latest step as one tab may see it. A spectator has no seat.
  std::string packet(FrameContent content, std::optional<Seat> seat, ActorId inspected);

 private:
  World world_;
  Bots bots_;
  std::optional<Recorder> recorder_;
  std::string recording_;
  FrameReader reader_{world_};
  Notes forms_{world_, Notes::Subject::forms};
  Notes fields_{world_, Notes::Subject::fields};
  const Frame* frame_ = nullptr;
  std::string changes_;     ///< The heads of the latest step's packets.
  std::string everything_;  ///< Empty until a tab needs it.
};

}  // namespace troupe::detail
