#include "cli/online/hosted_run.hpp"

#include "core/hash.hpp"

namespace troupe::detail {

HostedRun::HostedRun(const Game& game, RunOptions options, RunPlan plan, Report& report)
    : world(game, Role::authority),
      options_(std::move(options)),
      plan_(std::move(plan)),
      report_(&report),
      outputs_(options_, plan_, world, report) {
  if (plan_.recordedFrom) throw Error("a match begins with a level, and not with a replay");
  world.setLevelProvider(plan_.levelsFor(world));
  outputs_.begin(std::exchange(plan_.start, {}));
}

net::ServerOptions HostedRun::serverOptions(int players, std::optional<std::int64_t> steps) {
  return {.players = players,
          .lastStep = steps ? std::optional(Step{*steps}) : std::nullopt,
          .step = [this] { outputs_.takeStep(); },
          .onStep = [this] { outputs_.noteStep(); }};
}

void HostedRun::play(const std::function<void()>& match) {
  try {
    match();
  } catch (...) {
    outputs_.finishAfterFailure();
    throw;
  }
  outputs_.finish();
  (*report_)["steps"] = world.now().value;
  (*report_)["hash"] = hashText(world.hash());
}

}  // namespace troupe::detail
