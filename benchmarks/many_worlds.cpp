// The peer of many_worlds.py: the same worlds, inputs and observations in a plain loop on one thread.
// Usage: PROGRAM WORLDS STEPS. It prints the seconds, and then each world's hash.
#include <fmt/format.h>

#include <deque>
#include <troupe/troupe.hpp>

#include "timing.hpp"

namespace {

void play(std::size_t count, std::size_t steps) {
  constexpr troupe::Seat seat{0};
  const troupe::Game rules = troupe::makeGame();
  const troupe::Level level = troupe::readLevel(rules.defaultLevel(), rules);
  std::deque<troupe::World> worlds;
  for (std::size_t seed = 0; seed < count; ++seed) {
    troupe::World& world = worlds.emplace_back(rules, seed);
    world.load(level);
    world.submit(troupe::command::Join{seat});
    world.step();
  }
  std::vector<troupe::Vec3> positions(count);
  troupe::PackedInput input(worlds.at(0));
  const double seconds = bench::secondsOf([&] {
    for (std::size_t step = 0; step < steps; ++step) {
      for (std::size_t index = 0; index < count; ++index) {
        const float sideways = static_cast<float>((index + step) % 9) / 4 - 1;
        input.clear();
        input.set(troupe::input::move, {sideways, 0.5F});
        worlds[index].submit(seat, input.bytes());
        worlds[index].step();
        positions[index] = worlds[index].pawn(seat).position();
      }
      benchmark::DoNotOptimize(positions.data());
    }
  });
  fmt::print("{}\n", seconds);
  for (const troupe::World& world : worlds) fmt::print("{:016x}\n", world.hash());
}

}  // namespace

int main(int argc, char** argv) {
  try {
    bench::require(argc == 3, "the arguments are WORLDS STEPS");
    play(std::stoul(argv[1]), std::stoul(argv[2]));
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    return 1;
  }
}
