#pragma once

#include "actors/limits.hpp"
#include "cli/online/online_options.hpp"
#include "cli/options.hpp"

namespace troupe::detail {

/// The command lines of `serve`, `join` and `nettest`.
class OnlineCommands {
 public:
  explicit OnlineCommands(CLI::App& app) : serve_(addServe(app)), join_(addJoin(app)), netTest_(addNetTest(app)) {}
  OnlineCommands(const OnlineCommands&) = delete;
  OnlineCommands& operator=(const OnlineCommands&) = delete;
  ~OnlineCommands() = default;

  /// The one that was given, if any.
  void run(const Game& game, Report& report) const {
    if (serve_->parsed()) serveCommand(withSet(game, serveOptions_.set), serveOptions_, report);
    if (join_->parsed()) joinCommand(withSet(game, joinOptions_.set), joinOptions_, report);
    if (netTest_->parsed()) netTestCommand(withSet(game, netTestOptions_.set), netTestOptions_, report);
  }

 private:
  static constexpr int maxPort = 65535;
  static constexpr int maxMilliseconds = 1000;

  CLI::App* addServe(CLI::App& app) {
    ServeOptions& options = serveOptions_;
    CLI::App& serve = *app.add_subcommand("serve", "Host a match");
    addLevel(serve, options.level);
    serve
        .add_option("--listen", options.listen, "The address to listen on (default: 127.0.0.1, for this machine alone)")
        ->type_name("HOST");
    addCount(serve, "--port", options.port, maxPort, "The UDP port (default: 7461; 0 is any that is free)");
    addCount(serve, "--players", options.players, static_cast<int>(maxSeats),
             "Start once so many have joined (default: 1)");
    addCount(serve, "--steps", options.steps, maxStep.value, "Steps to run (default: until Ctrl+C)");
    addSeed(serve, options.seed);
    addTuning(serve, options.set);
    addPath(serve, "--invite", options.invite, "Write the address and the key here (default: invite.txt)");
    addPath(serve, "--record", options.record, "Write a replay");
    addPath(serve, "--hashes", options.hashes, "Write each step's hash");
    return &serve;
  }

  CLI::App* addJoin(CLI::App& app) {
    JoinOptions& options = joinOptions_;
    CLI::App& join = *app.add_subcommand("join", "Play in a match, in a browser unless a script or a bot plays");
    addPath(join, "invite", options.invite, "The file that serve wrote")->required();
    join.add_option("--server", options.server, "Reach the server here, and not at the invite's address")
        ->type_name("HOST:PORT");
    auto* ticket = addPath(join, "--ticket", options.ticket,
                           "Keep the seat for a later join with this file, which is made if it is missing");
    join.add_flag("--watch", options.watch, "Take no seat")->excludes(ticket);
    auto* script = addPath(join, "--script", options.script, "Inputs, presses and messages for its own seat");
    auto* bot = join.add_flag("--bot", options.bot, "Have the game's bot play")->excludes(script);
    addSeed(join, options.seed)->needs(bot);
    addTuning(join, options.set);
    addPath(join, "--hashes", options.hashes, "Write the hash of each confirmed step");
    addPath(join, "--level", options.level,
            "The level whose models and sounds the page uses (default: the game file's level)")
        ->excludes(script, bot);
    addCount(join, "--port", options.port, maxPort, "The page's port on 127.0.0.1 (default: any that is free)")
        ->excludes(script, bot);
    return &join;
  }

  CLI::App* addNetTest(CLI::App& app) {
    NetTestOptions& options = netTestOptions_;
    CLI::App& test = *app.add_subcommand("nettest", "Play a whole match in this process, on a simulated network");
    addLevel(test, options.level);
    addCount(test, "--players", options.players, static_cast<int>(maxSeats),
             "How many play (default: 4, or the game's seats if fewer)");
    addCount(test, "--latency", options.latency, maxMilliseconds, "The round trip in milliseconds (default: 100)");
    addCount(test, "--jitter", options.jitter, maxMilliseconds, "By how many milliseconds that varies (default: 0)");
    test.add_option("--loss", options.loss, "The share of packets that are lost, each way (default: 0)")
        ->type_name("PERCENT");
    addCount(test, "--steps", options.steps, maxStep.value, "Steps to run (default: 3600)");
    test.add_flag("--bot", options.bot, "Have the game's bot play each seat, in place of random input");
    addSeed(test, options.seed);
    addTuning(test, options.set);
    addPath(test, "--record", options.record, "Write the server's replay");
    return &test;
  }

  ServeOptions serveOptions_;
  JoinOptions joinOptions_;
  NetTestOptions netTestOptions_;
  CLI::App* serve_;
  CLI::App* join_;
  CLI::App* netTest_;
};

}  // namespace troupe::detail
