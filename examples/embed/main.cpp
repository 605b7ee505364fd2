#include <cinttypes>
#include <cstdio>

#include "game.gen.hpp"
#include "peer.hpp"

using namespace troupe;

namespace {

constexpr Step lastStep{10'000};

/// Holds each packet back for a random time, so that later ones overtake it.
class Network {
 public:
  void send(const Controls& controls, Peer& to) {
    inFlight_.emplace(controls.step + rng_.integer(0, Peer::window / 2), std::pair(&to, controls));
  }

  void deliverUpTo(Step step) {
    for (; !inFlight_.empty() && inFlight_.begin()->first <= step; inFlight_.erase(inFlight_.begin())) {
      const auto& [to, controls] = inFlight_.begin()->second;
      to->receive(controls);
    }
  }

 private:
  Rng rng_{1};
  std::multimap<Step, std::pair<Peer*, Controls>> inFlight_;
};

/// A player, who sees only its own peer's frames: it runs at a ball, and now and then jumps.
Controls play(const Frame& frame, Seat seat, Rng& whim) {
  Vec3 way = whim.inBox({-1, 0, -1}, {1, 0, 1});
  const auto ball = std::ranges::find(frame.actors, Name("Ball"), &FrameActor::actorClass) + seat.index;
  const auto self = std::ranges::find(frame.actors, frame.seats[seat.index].pawn, &FrameActor::id);
  way += ball->current.position - self->current.position;
  return {frame.step + 1, seat, {way.x, way.z}, whim.chance(0.01F)};
}

void report(const char* name, const Peer& peer) {
  const World& world = peer.world();
  std::printf("%-8s step %" PRId64 ", hash %016" PRIx64 ", score %d:%d, %d rollbacks\n", name, world.now().value,
              world.hash(), world.get(Seat{0}, game::seatState::goals), world.get(Seat{1}, game::seatState::goals),
              peer.rollbacks());
}

bool playMatch() {
  const Game rules = makeGame();
  std::array peers{Peer(rules), Peer(rules)};
  std::array frames{FrameReader(peers[0].world()), FrameReader(peers[1].world())};
  Peer referee(rules);
  Network network;
  Rng whim(2);

  while (referee.world().now() < lastStep) {
    for (int index = 0; index < 2; ++index) {
      const Controls controls = play(frames[index].read(), Seat{index}, whim);
      peers[index].receive(controls);
      referee.receive(controls);
      network.send(controls, peers[1 - index]);
    }
    network.deliverUpTo(referee.world().now() + 1);
    for (Peer& peer : peers) peer.advance();
    referee.advance();
  }
  network.deliverUpTo(lastStep + Peer::window);
  for (Peer& peer : peers) peer.catchUp();

  report("peer 0", peers[0]);
  report("peer 1", peers[1]);
  report("referee", referee);
  return std::ranges::all_of(peers, [&](const Peer& peer) { return peer.world().hash() == referee.world().hash(); });
}

}  // namespace

int main() {
  try {
    return playMatch() ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
