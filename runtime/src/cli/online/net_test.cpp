#include <troupe/net/simulated_network.hpp>

#include "cli/online/desync_files.hpp"
#include "cli/online/hosted_run.hpp"
#include "cli/online/seat_players.hpp"
#include "cli/terminal.hpp"
#include "core/hash.hpp"

namespace troupe::detail {
namespace {

constexpr std::int64_t defaultTestSteps = 3600;
constexpr int defaultTestPlayers = 4;
constexpr int defaultLatency = 100;
constexpr double maxLossPercent = 50;
/// How often each side looks for packets.
constexpr double updatesAStep = 4;

/// One client, with its link and its player.
struct TestClient {
  TestClient(const Game& game, net::SimulatedNetwork::Link& ownLink, DesyncFiles& desyncs)
      : link(&ownLink), client(game, ownLink, options(desyncs)) {}

  net::ClientOptions options(DesyncFiles& desyncs) {
    net::ClientOptions how{
        .onDesync = [this, &desyncs](const net::Desync& desync) { desyncs.add(desync, client.seat()); }};
    SeatPlayer::connect(how, player);
    return how;
  }

  net::SimulatedNetwork::Link* link;
  net::Client client;
  std::unique_ptr<SeatPlayer> player;
};

/// Sums over the clients; but of the bytes, the most that one has used.
struct TestTotals {
  std::int64_t desyncs = 0;
  std::int64_t rollbacks = 0;
  std::int64_t rerunSteps = 0;
  std::int64_t bytesUp = 0;
  std::int64_t bytesDown = 0;
};

void checkEnding(net::Client& client, const World& server, Report& report) {
  const int seat = client.seat().value_or(Seat{-1}).index;
  const World& own = client.world();
  if (client.status() != net::Client::Status::ended) {
    report.error(Status::checkFailed, fmt::format("a client did not see the match to its end: {}", client.reason()));
  } else if (own.now() != server.now() || (own.role() != Role::client && own.hash() != server.hash())) {
    report.error(Status::checkFailed, fmt::format("seat {} ended in another state than the server", seat));
  }
}

void reportFigures(const std::deque<TestClient>& clients, const net::ServerStats& server, double seconds,
                   Report& report) {
  TestTotals all;
  for (const TestClient& each : clients) {
    const net::ClientStats& stats = each.client.stats();
    all = {all.desyncs + stats.desyncs, all.rollbacks + stats.rollbacks, all.rerunSteps + stats.rerunSteps,
           std::max(all.bytesUp, each.link->bytesUp), std::max(all.bytesDown, each.link->bytesDown)};
  }
  const auto aSecond = [&](std::int64_t bytes) {
    return std::int64_t{std::llround(static_cast<double>(bytes) / seconds)};
  };
  const double latePercent =
      100 * static_cast<double>(server.lateInputs) / static_cast<double>(std::max<std::int64_t>(server.inputs, 1));
  report.say("{} desyncs; {} rollbacks, which took {} steps again", all.desyncs, all.rollbacks, all.rerunSteps);
  report.say("{} of {} inputs came late, {:.2f}%", server.lateInputs, server.inputs, latePercent);
  report.say("the busiest client sent {} bytes a second, and was sent {}", aSecond(all.bytesUp),
             aSecond(all.bytesDown));
  report["desyncs"] = all.desyncs;
  report["rollbacks"] = all.rollbacks;
  report["rerunSteps"] = all.rerunSteps;
  report["inputs"] = server.inputs;
  report["lateInputs"] = server.lateInputs;
  report["bytesPerSecond"] = Value::map({{"up", aSecond(all.bytesUp)}, {"down", aSecond(all.bytesDown)}});
  if (all.desyncs > 0) report.fail(Status::checkFailed);
}

}  // namespace

void netTestCommand(const Game& game, const NetTestOptions& options, Report& report) {
  if (std::isnan(options.loss) || options.loss < 0 || options.loss > maxLossPercent)
    throw Error(fmt::format("--loss must be from 0 to {}", maxLossPercent));
  const RunOptions files{.input = levelOrDefault(options.level, game), .seed = options.seed, .record = options.record};
  report.makeWayFor(options.record);
  std::optional<RunPlan> plan = planOf(files, game, report);
  if (!plan) return;

  const Interruption interruption;
  const std::uint64_t seed = options.seed.value_or(0);
  const int players = options.players.value_or(std::min(defaultTestPlayers, game.seatCount()));
  const std::int64_t steps = options.steps.value_or(defaultTestSteps);
  net::SimulatedNetwork network({.latency = options.latency.value_or(defaultLatency) / 1000.0,
                                 .jitter = options.jitter.value_or(0) / 1000.0,
                                 .loss = static_cast<float>(options.loss / 100)},
                                seed);
  HostedRun run(game, files, std::move(*plan), report);
  net::Server server(run.world, network, run.serverOptions(players, steps));
  DesyncFiles desyncs(game, report);
  std::deque<TestClient> clients;
  for (std::uint64_t index = 0; std::ssize(clients) < players; ++index) {
    TestClient& each = clients.emplace_back(game, network.addLink(), desyncs);
    each.player =
        options.bot ? botPlayer(each.client, seed) : randomPlayer(each.client, hashOf(std::array{seed, index}));
  }

  run.play([&] {
    const auto isOver = [](const TestClient& each) { return each.client.isOver(); };
    for (Progress progress(steps); !server.isOver() || !std::ranges::all_of(clients, isOver);) {
      network.advance(1 / (updatesAStep * game.stepRate()));
      if (Interruption::requested() || run.anyFileFailed() || std::ranges::any_of(clients, isOver)) server.end();
      server.update();
      for (TestClient& each : clients) each.client.update();
      progress.show(run.world.now().value);
    }
  });

  for (TestClient& each : clients) checkEnding(each.client, run.world, report);
  report.say("{} players took {} steps, hash {}", players, run.world.now().value, hashText(run.world.hash()));
  reportFigures(clients, server.stats(), std::max(static_cast<double>(run.world.now().value), 1.0) / game.stepRate(),
                report);
  if (Interruption::requested()) report.error(Status::interrupted, "interrupted");
}

}  // namespace troupe::detail
