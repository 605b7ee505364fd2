#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/rate_limit.hpp"
#include "viewer/file_watch.hpp"
#include "viewer/live_run.hpp"
#include "viewer/page_colliders.hpp"
#include "viewer/tab_host.hpp"
#include "viewer/tab_seats.hpp"

namespace troupe::detail {

/// A level that is played in a host's tabs, and begun again when its files change or a player asks.
class LiveGame {
 public:
  /// Throws if the level is faulty now. Later faults go to the page and to `announce`, as does each new start.
  LiveGame(const Game& game, LiveOptions options, TabHost& host, Warn warn, Warn announce);

  /// Lets tabs come and go, and runs these steps unless no tab is open. `now` is in seconds.
  void advance(int steps, double now);

  void reloadIfChanged();

  /// Completes the recording, and returns the last step. Throws the StepError that stopped the run, if one did.
  Step finish();

  /// Null after a step has failed.
  LiveRun* run() { return run_ ? &*run_ : nullptr; }

  /// The replays that were completed, in order.
  const std::vector<std::string>& recordings() const { return recordings_; }

 private:
  void load();
  void loadAgain(std::string_view why);
  void stop();
  void tell(const std::string& error);
  void warn(const std::string& warning);
  void updateSessions();
  void submit(Seat seat, TabSeats::Change change);
  void step();

  const Game* game_;
  LiveOptions options_;
  TabHost* host_;
  Warn warn_;
  Warn announce_;
  FileWatch watch_;
  double now_ = 0;
  RateLimit warningsToTabs_{2, 10};
  std::int64_t loads_ = 0;
  std::optional<LiveRun> run_;
  std::optional<StepError> failure_;
  Value greeting_;
  PageColliders colliders_;
  TabSeats tabs_;
  std::vector<std::string> recordings_;
};

}  // namespace troupe::detail
