#include "online.hpp"

#include <troupe/troupe.hpp>

#include "io/snapshot/snapshot_format.hpp"
#include "net/build_facts.hpp"
#include "net/channel.hpp"
#include "net/step_commands.hpp"
#include "world/state_view.hpp"

namespace troupe::fuzz {
namespace {

using detail::MessageKind;

constexpr int maxTurns = 40;

std::string message(MessageKind kind, std::initializer_list<std::uint64_t> counts, std::string_view rest = {}) {
  std::string bytes(1, static_cast<char>('a' + static_cast<int>(kind)));
  for (const std::uint64_t count : counts) detail::appendCount(bytes, count);
  return bytes.append(rest);
}

/// Sends one part in each turn, as the other side of a match would.
template <class Update>
void converse(net::SimulatedNetwork& network, net::Transport& own, const Parts& parts, Update update) {
  detail::Channel channel(own, {}, SIZE_MAX);
  for (int turn = 0; turn < std::min<int>(static_cast<int>(parts.size()) + 4, maxTurns); ++turn) {
    const std::string_view part = turn < std::ssize(parts) ? std::string_view(parts[turn]) : "";
    const bool isMessage = !part.empty() && part.front() >= 'a' && part.front() <= 'p';
    if (isMessage) channel.post(static_cast<MessageKind>(part.front() - 'a'), part.substr(1));
    if (!isMessage && !part.empty()) own.send({}, part.substr(1, net::maxPacketBytes));
    channel.flush();
    network.advance(1.0 / 30);
    update();
    try {
      while (const auto packet = own.receive()) channel.receive(packet->bytes);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it may acknowledge a whole packet's bytes.
    }
  }
}

std::string someInput(const World& world) {
  PackedInput input(world);
  input.set(input::move, {1, 0.5F});
  input.hold(input::sprint);
  input.press(input::jump);
  input.add(command::Input{{}, Value::map({{"aim", Vec3{0, 0, 1}}})});
  input.add(command::Message{{}, "playCard", Value::map({{"card", 3}, {"target", "#1"}})});
  input.add(
      command::Message{{}, "say", Value::map({{"words", Value::list({"hi"})}, {"topic", "x"}, {"kind", "Ball"}})});
  return std::string(input.bytes());
}

}  // namespace

void trySnapshot(Bench& bench, const Parts& contents) {
  bench.world.restore(detail::snapshotFromContent(bench.game, contents.front(), false));
  play(bench.world, bench.script);
}

std::vector<Parts> snapshotSeeds(const Bench& bench) {
  World world(bench.game);
  std::vector<Parts> seeds{{detail::snapshotContentOf(world)}};
  for (begin(world, bench.start); world.now() < bench.script.lastStep();
       seeds.push_back({detail::snapshotContentOf(world)})) {
    bench.script.submitNext(world);
    world.step();
  }
  return seeds;
}

void tryServer(Bench& bench, const Parts& messages) {
  begin(bench.world, bench.start);
  net::SimulatedNetwork network;
  net::Server server(bench.world, network, {.players = 0});
  converse(network, network.addLink(), messages, [&] {
    try {
      server.update();
    } catch (const Error& failure) {
      throw std::logic_error(failure.what());
    }
  });
}

std::vector<Parts> serverSeeds(const Bench& bench) {
  std::string hello = std::string(detail::ticketLength, '0') + std::string(2, '\0');
  detail::BuildFacts(bench.game).appendTo(hello);
  World world(bench.game);
  begin(world, bench.start);
  Parts whole{message(MessageKind::hello, {detail::protocolVersion}, hello), message(MessageKind::ready, {})};
  whole.insert(whole.end(), 4, message(MessageKind::input, {3}, someInput(world)));
  whole.push_back(message(MessageKind::askState, {4}));
  whole.push_back(message(MessageKind::leave, {}));
  return {whole, {whole[0], whole[1], std::string("!\0\0\0\0\0\1\2\x80\x10rest", 14), whole[2]}};
}

void tryClient(Bench& bench, const Parts& messages) {
  net::SimulatedNetwork network;
  net::Client client(bench.game, network.addLink(), {.onDesync = [](const net::Desync& desync) { desync.text(); }});
  FrameReader frames(client.world());
  converse(network, network, messages, [&] {
    client.input().press(input::jump);
    client.update();
    if (!client.isOver()) frames.read();
  });
}

std::vector<Parts> clientSeeds(const Bench& bench) {
  World world(bench.game);
  begin(world, bench.start);
  Parts parts{message(MessageKind::welcome, {1, 0, 1}), message(MessageKind::state, {0, 0}, encodeSnapshot(world))};
  while (world.now() < std::min(bench.script.lastStep(), Step{8})) {
    const std::string input = someInput(world);
    bench.script.submitNext(world);
    world.submit(Seat{0}, input);
    world.step();
    std::string record(detail::bytesOf(static_cast<detail::ShortHash>(world.hash())));
    detail::appendCommands(record, detail::Internals::lastInput(world));
    detail::appendSeatInput(record, Seat{0}, input);
    parts.push_back(message(MessageKind::step, {0}, record));
  }
  parts.push_back(message(MessageKind::timing, {1}, "\1\1\2\2"));
  parts.push_back(
      message(MessageKind::state, {static_cast<std::uint64_t>(world.now().value), 0}, encodeSnapshot(world)));
  parts.push_back(message(MessageKind::end, {0}, "over"));
  return {parts};
}

}  // namespace troupe::fuzz
