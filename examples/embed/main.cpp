#include <cinttypes>
#include <cstdio>
#include <troupe/troupe.hpp>

#include "game.gen.hpp"

using namespace troupe;

namespace {

/// A player, who sees only its own client's frames: it runs at a ball, and now and then jumps.
class Footballer {
 public:
  Footballer(const Game& game, net::Transport& transport, std::uint64_t seed)
      : client(game, transport, {.onStep = [this] { play(frames_.read()); }}), whim_(seed) {}

  net::Client client;

 private:
  void play(const Frame& frame) {
    const auto view = std::ranges::find(frame.seats, client.seat(), &SeatView::seat);
    if (view == frame.seats.end()) return;
    const auto ball = std::ranges::find(frame.actors, Name("Ball"), &FrameActor::actorClass) + view->seat.index;
    const auto self = std::ranges::find(frame.actors, view->pawn, &FrameActor::id);
    const Vec3 way = whim_.inBox({-1, 0, -1}, {1, 0, 1}) + ball->current.position - self->current.position;
    client.input().set(input::move, {way.x, way.z});
    if (whim_.chance(0.01F)) client.input().press(input::jump);
  }

  FrameReader frames_{client.world()};
  Rng whim_;
};

void report(const char* name, const World& world, std::int64_t rollbacks) {
  std::printf("%-8s step %" PRId64 ", hash %016" PRIx64 ", score %d:%d, %" PRId64 " rollbacks\n", name,
              world.now().value, world.hash(), world.get(Seat{0}, game::seatState::goals),
              world.get(Seat{1}, game::seatState::goals), rollbacks);
}

bool playMatch() {
  const Game rules = makeGame();
  World world(rules, Role::authority);
  world.load(readLevel(rules.defaultLevel(), rules));

  net::SimulatedNetwork network({.latency = 0.1, .jitter = 0.03, .loss = 0.05F});
  net::Server server(world, network, {.players = 2, .lastStep = Step{10'000}});
  std::array<Footballer, 2> players{{{rules, network.addLink(), 1}, {rules, network.addLink(), 2}}};
  while (!server.isOver()) {
    network.advance(1.0 / 120);
    server.update();
    for (Footballer& player : players) player.client.update();
  }

  report("server", world, 0);
  return std::ranges::all_of(players, [&](Footballer& player) {
    report("client", player.client.world(), player.client.stats().rollbacks);
    return player.client.world().hash() == world.hash();
  });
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
