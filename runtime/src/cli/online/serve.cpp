#include <troupe/udp/udp.hpp>

#include "cli/online/hosted_run.hpp"
#include "cli/online/online_options.hpp"
#include "cli/outputs.hpp"
#include "cli/terminal.hpp"
#include "core/hash.hpp"

namespace troupe::detail {
namespace {

constexpr std::uint16_t defaultMatchPort = 7461;

void serveUntilOver(net::Server& server, net::UdpTransport& udp, const HostedRun& run) {
  const auto turn = [&] {
    udp.wait(server.untilNextStep());
    if (Interruption::requested() || run.anyFileFailed()) server.end();
    server.update();
  };
  try {
    while (!server.isOver()) turn();
  } catch (const StepError&) {
    while (!server.isOver()) turn();  // The clients are told.
    throw;
  }
}

}  // namespace

void serveCommand(const Game& game, const ServeOptions& options, Report& report) {
  const RunOptions files{.input = levelOrDefault(options.level, game),
                         .seed = options.seed,
                         .record = options.record,
                         .hashes = options.hashes};
  refuseSharedOutputs({{"--invite", options.invite}, {"--record", options.record}, {"--hashes", options.hashes}});
  for (const std::string* path : {&options.invite, &options.record, &options.hashes}) report.makeWayFor(*path);
  std::optional<RunPlan> plan = planOf(files, game, report);
  if (!plan) return;

  const Interruption interruption;
  const auto udp = net::listen({options.listen, static_cast<std::uint16_t>(options.port.value_or(defaultMatchPort))});
  HostedRun run(game, files, std::move(*plan), report);
  net::ServerOptions how = run.serverOptions(options.players.value_or(std::min(1, game.seatCount())), options.steps);
  how.onNotice = announce;
  net::Server server(run.world, *udp, how);

  OutputFile invite(options.invite, OutputFile::Remains::useless, OutputFile::Readers::owner);
  invite.write(udp->invite().text() + "\n");
  invite.commit();
  announce(fmt::format("serving {} at {} with the invite in {}; it starts when {} joined", files.input,
                       udp->invite().address.text(), options.invite,
                       how.players == 1 ? "a player has" : fmt::format("{} players have", how.players)));

  run.play([&] { serveUntilOver(server, *udp, run); });
  const Step last = run.world.now();
  report.say("served {} steps, hash {}; {} of {} inputs came late", last.value, hashText(run.world.hash()),
             server.stats().lateInputs, server.stats().inputs);
  report["inputs"] = server.stats().inputs;
  report["lateInputs"] = server.stats().lateInputs;
  if (Interruption::requested() && last < how.lastStep)
    report.error(Status::interrupted, fmt::format("interrupted; the files are whole up to step {}", last.value));
}

}  // namespace troupe::detail
