// The Horde example in its steady state: at full size, and at a tenth of it.
#include <fmt/format.h>

#include <chrono>
#include <troupe/troupe.hpp>

#include "bolt.gen.hpp"
#include "enemy.gen.hpp"
#include "game.gen.hpp"
#include "ratios.hpp"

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
      const auto began = std::chrono::steady_clock::now();
      world_.step();
      state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
      requireFullNumbers();
    }
  }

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
  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  std::map<std::string, double> figures;
  if (const auto time = reporter.microsecondsOf("horde")) figures["horde_milliseconds"] = *time / 1000;
  reporter.publish(figures, result);
}
