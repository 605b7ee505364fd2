#include <troupe/core/clock.hpp>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "io/files/destination.hpp"
#include "viewer/live_game.hpp"

namespace troupe::detail {
namespace {

constexpr int defaultPort = 7460;
constexpr int maxSpectators = 8;

void playInRealTime(LiveGame& live, Server& server, int stepRate) {
  using std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;
  constexpr std::chrono::milliseconds betweenLooks(150);

  Clock clock(stepRate);
  auto before = steady_clock::now();
  auto nextLook = before;
  while (!Interruption::requested()) {
    const auto now = steady_clock::now();
    if (now >= nextLook) {
      nextLook = now + betweenLooks;
      live.reloadIfChanged();
    }
    live.advance(clock.advance(Seconds(now - std::exchange(before, now)).count()),
                 Seconds(now.time_since_epoch()).count());
    const Seconds untilNext = std::min<Seconds>(Seconds((1.0 - clock.fraction()) / stepRate), betweenLooks);
    server.run(Seconds(untilNext - (steady_clock::now() - now)).count());
  }
}

}  // namespace

void playCommand(const Game& game, const PlayOptions& options, Report& report) {
  const std::string level = levelOrDefault(options.level, game);
  if (!options.record.empty() && Destination(options.record).file.empty())
    throw Error("--record needs a file here, as each run gets one of its own");
  if (std::error_code ignored; std::filesystem::equivalent(level, options.record, ignored))
    throw Error(fmt::format("the level and --record are the same file, {}", level));

  if (options.bots > game.seatCount())
    throw Error(fmt::format("--bots asks for {} seats, and the game has {}", *options.bots, game.seatCount()));
  const Interruption interruption;
  Server server(options.port.value_or(defaultPort), game.seatCount() + maxSpectators);
  LiveGame live(
      game, {level, options.record, options.seed.value_or(0), options.bots.value_or(0)}, server,
      [&](const std::string& message) { report.warn(message); }, announce);
  announce(fmt::format("playing {} at {} until Ctrl+C", level, server.url()));
  report.attempt([&] { playInRealTime(live, server, game.stepRate()); });

  const Step last = live.finish();
  const std::vector<std::string>& kept = live.recordings();
  report.say("played {} steps{}", last.value, kept.empty() ? "" : fmt::format(", and wrote {}", fmt::join(kept, ", ")));
  report["recordings"] = Value::List(kept.begin(), kept.end());
  report["step"] = last.value;
}

}  // namespace troupe::detail
