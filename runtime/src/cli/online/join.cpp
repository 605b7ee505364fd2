#include <troupe/udp/udp.hpp>

#include "cli/online/desync_files.hpp"
#include "cli/online/seat_players.hpp"
#include "cli/outputs.hpp"
#include "cli/terminal.hpp"
#include "core/hash.hpp"
#include "io/document.hpp"
#include "io/document/encoding.hpp"
#include "io/files/output_file.hpp"
#include "net/protocol.hpp"

namespace troupe::detail {
namespace {

using ClientStatus = net::Client::Status;

/// The text of a small file, without the white space around it.
std::string secretIn(const std::string& path) {
  constexpr std::size_t maxSecretBytes = 4096;
  constexpr std::string_view space = " \t\r\n";
  std::string text = decode(path, readFile(path, maxSecretBytes)).text;
  return text.erase(text.find_last_not_of(space) + 1).erase(0, text.find_first_not_of(space));
}

net::Invite inviteFor(const JoinOptions& options) {
  if (options.invite.starts_with("troupe://"))
    throw Error("give a file that holds the invite, since others on this machine can read a command line");
  const auto parsing = [](const std::string& place, const auto& parse) {
    try {
      return parse();
    } catch (const InputError& refusal) {
      throw InputError(place, refusal.problems().front().message);
    }
  };
  const std::string line = secretIn(options.invite);
  net::Invite invite = parsing(options.invite, [&] { return net::Invite::parse(line); });
  if (!options.server.empty())
    invite.address = parsing("--server", [&] { return net::Address::parse(options.server); });
  return invite;
}

std::string ticketIn(const std::string& path) {
  if (!std::filesystem::exists(path)) {
    OutputFile file(path, OutputFile::Remains::useless, OutputFile::Readers::owner);
    std::string ticket = net::newTicket();
    file.write(ticket + "\n");
    file.commit();
    return ticket;
  }
  std::string ticket = secretIn(path);
  if (ticket.size() != ticketLength || ticket.find_first_not_of("0123456789abcdef") != std::string::npos)
    throw InputError(path, "this is no ticket; name a file that is not there yet, and join makes one");
  return ticket;
}

void playUntilOver(net::Client& client, net::UdpTransport& udp, SeatPlayer& player, bool wantsSeat) {
  for (bool hasSaid = false; !client.isOver() && !Interruption::requested();) {
    udp.wait((1.0 - client.fraction()) / client.world().stepRate());
    player.attend();
    client.update();
    if (client.status() == ClientStatus::connecting || client.isOver() || std::exchange(hasSaid, true)) continue;
    announce(client.seat() ? fmt::format("joined as seat {}", client.seat()->index)
             : wantsSeat   ? "every seat is taken, so this client only watches"
                           : "joined as a spectator");
  }
}

void reportOutcome(net::Client& client, const net::Address& address, Report& report) {
  const net::ClientStats& stats = client.stats();
  report["seat"] = client.seat() ? Value(client.seat()->index) : Value();
  report["step"] = client.world().now().value;
  report["rollbacks"] = stats.rollbacks;
  report["desyncs"] = stats.desyncs;
  switch (client.status()) {
    case ClientStatus::ended:
      return report.say("the match ended at step {}, after {} rollbacks and {} desyncs here",
                        client.world().now().value, stats.rollbacks, stats.desyncs);
    case ClientStatus::refused:
      return report.error(Status::badInput, "the server refuses this client: " + client.reason());
    case ClientStatus::lost:
      return report.error(Status::badInput, fmt::format("{}: {}", address.text(), client.reason()));
    case ClientStatus::failed:
      return report.error(Status::simulationFailed, "the match has failed on the server: " + client.reason());
    default: return report.error(Status::interrupted, "interrupted");
  }
}

}  // namespace

void joinCommand(const Game& game, const JoinOptions& options, Report& report) {
  if (!options.hashes.empty() && game.settings().sendsFrames)
    throw Error("with \"online: frames\", a client simulates nothing and so has no hashes");
  refuseSharedOutputs({{"--ticket", options.ticket}, {"--hashes", options.hashes}});
  report.makeWayFor(options.hashes);
  const net::Invite invite = inviteFor(options);
  const Script script = options.script.empty() ? Script() : readScript(options.script, game);
  std::optional<OutputFile> hashes;
  if (!options.hashes.empty()) hashes.emplace(options.hashes);

  const Interruption interruption;
  const auto udp = net::connect(invite);
  DesyncFiles desyncs(game, report);
  std::optional<net::Client> client;
  std::unique_ptr<SeatPlayer> player;
  net::ClientOptions how{.watch = options.watch};
  if (!options.ticket.empty()) how.ticket = ticketIn(options.ticket);
  if (hashes) how.onConfirmed = [&](Step step, std::uint64_t hash) { hashes->write(hashLine(step, hash)); };
  how.onDesync = [&](const net::Desync& desync) { desyncs.add(desync, client->seat()); };
  SeatPlayer::connect(how, player);
  client.emplace(game, *udp, std::move(how));
  player = options.bot              ? botPlayer(*client, options.seed.value_or(0))
           : options.script.empty() ? pagePlayer(*client, options, report)
                                    : scriptedPlayer(*client, script, report);

  if (report.attempt([&] { playUntilOver(*client, *udp, *player, !options.watch); }))
    reportOutcome(*client, invite.address, report);
  if (options.ticket.empty()) client->leave();
  if (hashes && client->stats().states > 0) hashes->commit();
}

}  // namespace troupe::detail
