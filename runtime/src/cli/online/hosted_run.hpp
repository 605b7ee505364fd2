#pragma once

#include <optional>
#include <troupe/net/server.hpp>

#include "cli/run_outputs.hpp"

namespace troupe::detail {

/// The server's world of `serve` and `nettest`, with its files and its warnings, as `run` has them.
class HostedRun {
 public:
  /// Only the level, the seed and the outputs of the options count. `plan` is theirs.
  HostedRun(const Game& game, RunOptions options, RunPlan plan, Report& report);

  /// For a server of this world.
  net::ServerOptions serverOptions(int players, std::optional<std::int64_t> steps);

  /// Plays the match, and completes the files whether or not that throws.
  void play(const std::function<void()>& match);

  bool anyFileFailed() const { return outputs_.anyFailed(); }

  World world;

 private:
  RunOptions options_;
  RunPlan plan_;
  Report* report_;
  RunOutputs outputs_;
};

}  // namespace troupe::detail
