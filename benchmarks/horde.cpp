// The Horde example in its steady state: at full size, and at a tenth of it.
#include <fmt/format.h>

#include <troupe/troupe.hpp>

#include "bolt.gen.hpp"
#include "enemy.gen.hpp"
#include "game.gen.hpp"
#include "ratios.hpp"
#include "timing.hpp"

namespace {

class Fight {
 public:
  /// Plays until most of the first enemies have been replaced.
  Fight(const char* level, std::size_t enemies, std::size_t bolts) : enemies_(enemies), bolts_(bolts) {
    world_.load(troupe::readLevel(std::filesystem::path(rules_.defaultLevel()).parent_path() / level, rules_));
    for (int seat = 0; seat < rules_.seatCount(); ++seat) world_.submit(troupe::command::Join{troupe::Seat{seat}});
    for (int step = 0; step < 15 * rules_.stepRate(); ++step) world_.step();
  }

  void time(benchmark::State& state) {
    while (state.KeepRunning()) {
      state.SetIterationTime(bench::secondsOf([&] { world_.step(); }));
      requireFullNumbers();
    }
  }

  /// The seconds that a server spends on one client over UDP, from its first datagram until it has the state.
  double secondsOfJoin() {
    const auto listening = troupe::net::listen();
    // It waits for a player, so it takes no step. The seats are taken, so the client will watch.
    troupe::net::Server server(world_, *listening, {.players = 1});
    const auto connection = troupe::net::connect(listening->invite());
    troupe::net::Client client(rules_, *connection);
    double seconds = 0;
    while (client.status() == troupe::net::Client::Status::connecting) {
      client.update();
      listening->wait(server.untilNextStep());
      seconds += bench::secondsOf([&] { server.update(); });
    }
    bench::require(client.world().hash() == world_.hash(), "the client has another state than the server");
    return seconds;
  }

  const troupe::World& world() const { return world_; }

 private:
  void requireFullNumbers() const {
    const std::size_t enemies = world_.ofClass<Enemy>().count();
    const std::size_t bolts = world_.ofClass<Bolt>().count();
    if (enemies == enemies_ && bolts == bolts_) return;
    throw troupe::Error(fmt::format("step {} has {} enemies and {} bolts, not {} and {}", world_.now().value, enemies,
                                    bolts, enemies_, bolts_));
  }

  troupe::Game rules_ = troupe::makeGame();
  troupe::World world_{rules_};
  std::size_t enemies_;
  std::size_t bolts_;
};

}  // namespace

void bench::run(const std::filesystem::path& result) {
  Fight whole("field.yaml", 10'000, 2'000);
  Fight tenth("small.yaml", 1'000, 200);
  benchmark::RegisterBenchmark("horde", [&](benchmark::State& state) { whole.time(state); })->UseManualTime();
  benchmark::RegisterBenchmark("horde_tenth", [&](benchmark::State& state) { tenth.time(state); })->UseManualTime();
  registerRounds("horde_snapshot", [&] { return secondsOf([&] { troupe::encodeSnapshot(whole.world()); }); });
  registerRounds("horde_join", [&] { return whole.secondsOfJoin(); })->Iterations(1);
  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  std::map<std::string, double> figures;
  for (const std::string name : {"horde", "horde_snapshot", "horde_join"}) {
    if (const auto time = reporter.microsecondsOf(name)) figures[name + "_milliseconds"] = *time / 1000;
  }
  figures["horde_snapshot_kilobytes"] = static_cast<double>(troupe::encodeSnapshot(whole.world()).size()) / 1000;
  reporter.publish(figures, result);
}
