#pragma once

#include "viewer/file_watch.hpp"
#include "viewer/live_run.hpp"
#include "viewer/server.hpp"
#include "viewer/tab_session.hpp"

namespace troupe::detail {

/// A level that is played in a server's tabs, and begun again when its files change.
class LiveGame {
 public:
  /// Throws if the level is faulty now. Later faults go to the page and to `announce`, as does each new start.
  LiveGame(const Game& game, LiveOptions options, Server& server, Warn warn, Warn announce);

  /// Lets tabs come and go, and runs these steps unless there is no tab.
  void advance(int steps);
  void reloadIfChanged();

  /// Completes the recording, and returns the last step. Throws the StepError that stopped the run, if one did.
  Step finish();
  /// The replays that were completed, in order.
  const std::vector<std::string>& recordings() const { return recordings_; }

 private:
  void load();
  void stop();
  void tell(const std::string& error);
  void updateSessions();
  std::optional<Seat> freeSeat() const;
  void submit(Command command);
  void step();

  const Game* game_;
  LiveOptions options_;
  Server* server_;
  Warn warn_;
  Warn announce_;
  FileWatch watch_;
  std::int64_t loads_ = 0;
  std::optional<LiveRun> run_;
  std::optional<StepError> failure_;
  Value greeting_;
  std::vector<TabSession> sessions_;
  std::vector<std::string> recordings_;
};

}  // namespace troupe::detail
