#pragma once

#include <gmock/gmock.h>

#include <deque>
#include <map>
#include <set>
#include <troupe/troupe.hpp>

#include "game.gen.hpp"
#include "ship.gen.hpp"
#include "shot.gen.hpp"

namespace troupe::test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Status = net::Client::Status;

inline constexpr Seat first{0};
inline constexpr Seat second{1};
inline constexpr double stepSeconds = 1.0 / 60;

/// The game in `defs/` with other rules, which must outlive it.
Game gameWith(const detail::RulesDefinition& rules);

/// Rocks whose state does not compress, at about 14 bytes each.
Level rocks(int count);

/// A client's view of the network and of time, which a test can make worse.
class Machine final : public net::Transport {
 public:
  explicit Machine(net::SimulatedNetwork::Link& ownLink) : link(&ownLink) {}

  double now() override { return std::max(link->now(), busyUntil) * clockSpeed; }
  void send(net::ConnectionId to, std::string_view bytes) override { link->send(to, bytes); }
  std::optional<net::Packet> receive() override { return link->receive(); }
  void close(net::ConnectionId connection) override { link->close(connection); }

  net::SimulatedNetwork::Link* link;
  double clockSpeed = 1;
  double stepCost = 0;   ///< In seconds.
  double busyUntil = 0;  ///< Its client is not updated before then.
};

/// A client, with all that it has been shown and told.
struct Guest {
  Guest(const Game& game, net::SimulatedNetwork::Link& link, net::ClientOptions options);

  /// Presses `fire`, and sends the next note.
  void fire();
  void note();

  Machine machine;
  net::Client client;
  FrameReader reader;
  std::function<void(Step)> play;
  std::function<void(const Frame&)> look;

  int presses = 0;
  int notes = 0;
  int fullFrames = 0;
  std::map<Step, std::uint64_t> hashes;
  std::map<std::uint64_t, Cue> cues;  ///< By id, without those that were cancelled. The names are of the definitions.
  int cancelledCues = 0;
  std::vector<int> echoes;
  std::set<ActorId> shown;  ///< As the spawns and despawns of its frames have it.
  std::vector<net::Desync> desyncs;

 private:
  net::ClientOptions withCallbacks(net::ClientOptions options);
  void readFrame();
};

/// A server and its clients on a simulated network.
class Match {
 public:
  explicit Match(net::Conditions conditions, net::ServerOptions options = {}, std::uint64_t seed = 1,
                 const Game& game = makeGame());

  /// With the match's game, unless another is given.
  Guest& join(net::ClientOptions options = {}, const Game* game = nullptr);

  /// Adds one who steers, fires and sends notes at random.
  Guest& joinBusy();

  void run(double seconds);

  /// Has everyone stop playing, gives their inputs time to arrive, and ends the match.
  void finish();

  /// The guest has seen the end, and each hash that it confirmed is the server's.
  void expectAgreement(Guest& guest) const;

  /// Each press and note that the guest made has happened once, in order.
  void expectAllInputsOnce(const Guest& guest) const;

  net::SimulatedNetwork network;
  World world;
  net::Server server;
  std::deque<Guest> guests;
  std::vector<std::uint64_t> hashes{0};  ///< The server's, by step.
  std::vector<std::string> notices;
  std::function<void()> onTurn;

 private:
  net::ServerOptions withCallbacks(net::ServerOptions options);

  std::uint64_t seed_;
};

}  // namespace troupe::test
