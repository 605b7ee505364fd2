// How time and memory grow with the number of actors. Usage: bench_scaling [MOST_ACTORS [SCENE]]
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scene.hpp"
#include "timing.hpp"

namespace bench {
namespace {

using troupe::Level;

constexpr int timedSteps = 10;
constexpr std::array taskNames{"load", "step", "save", "verify", "memory"};
/// Seconds for each task, and then the peak in megabytes.
using Costs = std::array<double, taskNames.size()>;

struct Variant {
  const char* name;
  void (*change)(Level& level);
};

void nameAll(Level& level) {
  for (std::size_t i = 0; i < level.actors.size(); ++i) {
    level.actors[i].name = fmt::format("actor{}", i);
    level.actors[i].tags = {"crowd", fmt::format("team{}", i / 10)};
  }
}

/// Children come before their parents, which is the harder order.
void chainAll(Level& level) {
  nameAll(level);
  for (std::size_t i = 0; i + 1 < level.actors.size(); ++i) {
    level.actors[i].attach = level.actors[i + 1].name;
    level.actors[i].position = {0, 1e-3F, 0};
  }
}

/// Equally dense at any size: a tenth are small volumes, the rest visitors, and one volume holds them all.
void putAllInOneVolume(Level& level) {
  const float spread = std::sqrt(static_cast<float>(level.actors.size())) / 50;
  for (std::size_t i = 0; i < level.actors.size(); ++i) {
    level.actors[i] = {.actorClass = i % 10 == 0 ? "TriggerBox" : "Rambler",
                       .position = level.actors[i].position * Vec3{spread, 0.1F, spread},
                       .velocity = level.actors[i].velocity * Vec3{1, 0, 1}};
  }
  level.actors.front().scale = {1e5F, 1e5F, 1e5F};
}

void endAllAtOnce(Level& level) {
  for (troupe::LevelActor& actor : level.actors) actor.lifeSpan = 5 * dt;
}

Costs measure(const Variant& variant, std::size_t actors) {
  const troupe::Game rules = troupe::makeGame();
  const auto folder = std::filesystem::temp_directory_path();
  Level made = levelOf(standardScene(actors), Hook::tickLocal);
  variant.change(made);
  writeLevel(std::exchange(made, {}), folder / "troupe_scaling.json");

  Costs costs{};
  troupe::World world(rules);
  troupe::RunStart start;
  costs[0] = secondsOf([&] {
    start.level = std::make_shared<Level>(troupe::readLevel(folder / "troupe_scaling.json", rules));
    begin(world, start);
  });
  costs[2] = secondsOf([&] { troupe::writeSave(troupe::saveOf(world), folder / "troupe_scaling.json"); });
  troupe::Recorder recorder(world, std::exchange(start, {}), folder / "troupe_scaling.replay");
  costs[1] = secondsOf([&] {
               for (int step = 0; step < timedSteps; ++step) recorder.step();
             }) /
             timedSteps;
  recorder.finish();
  costs[3] = secondsOf(
      [&] { require(troupe::Replay(folder / "troupe_scaling.replay").verify(rules).matches, "the replay differs"); });
  for (const char* file : {"troupe_scaling.json", "troupe_scaling.replay"}) std::filesystem::remove(folder / file);

  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  costs[4] = static_cast<double>(usage.ru_maxrss) / 1024;
  return costs;
}

/// In a process of its own, so that it has its own peak of memory and an untouched heap.
Costs measureApart(const Variant& variant, std::size_t actors) {
  std::array<int, 2> ends{};
  require(pipe(ends.data()) == 0, "cannot make a pipe");
  Costs costs{};
  if (fork() == 0) {
    costs = measure(variant, actors);
    _exit(write(ends[1], costs.data(), sizeof costs) == sizeof costs ? 0 : 1);
  }
  close(ends[1]);
  const bool whole = read(ends[0], costs.data(), sizeof costs) == sizeof costs;
  close(ends[0]);
  wait(nullptr);
  require(whole, "a measurement failed");
  return costs;
}

void printTable(std::size_t most, std::string_view scene) {
  fmt::print("Milliseconds or megabytes, and the factor over a tenth of the actors\n{:<18}{:>9}", "scene", "actors");
  for (const char* task : taskNames) fmt::print("{:>17}", task);
  for (const Variant& variant : {Variant{"standard", [](Level& /*level*/) {}}, Variant{"named and tagged", nameAll},
                                 Variant{"one chain", chainAll}, Variant{"one huge volume", putAllInOneVolume},
                                 Variant{"all end at once", endAllAtOnce}}) {
    if (!std::string_view(variant.name).starts_with(scene)) continue;
    Costs before{};
    for (std::size_t actors = 1000; actors <= most; actors *= 10) {
      std::fflush(stdout);
      const Costs costs = measureApart(variant, actors);
      fmt::print("\n{:<18}{:>9}", variant.name, actors);
      for (std::size_t task = 0; task < costs.size(); ++task) {
        const std::string factor = before[task] > 0 ? fmt::format("x{:.1f}", costs[task] / before[task]) : "";
        fmt::print("{:>11.2f}{:>6}", costs[task] * (task + 1 < costs.size() ? 1000 : 1), factor);
      }
      before = costs;
    }
  }
  fmt::print("\n");
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  try {
    bench::printTable(argc > 1 ? std::stoul(argv[1]) : 1'000'000, argc > 2 ? argv[2] : "");
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    return 1;
  }
}
