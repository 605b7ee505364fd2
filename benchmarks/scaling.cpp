// How time and memory grow with the number of actors. Usage: bench_scaling [MOST_ACTORS [SCENE]]
#include <fmt/format.h>
#include <malloc.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

#include "scaling_scenes.hpp"
#include "scene.hpp"
#include "timing.hpp"

namespace bench {
namespace {

constexpr int timedSteps = 10;
enum Task : std::uint8_t { load, step, endOne, save, loadSave, verify, memory, saving };
constexpr std::array taskNames{"load", "step", "end one", "save", "load save", "verify", "memory", "saving"};
/// Milliseconds for each task; then the megabytes of the running world, and the percentage that saving adds to those.
using Costs = std::array<double, taskNames.size()>;

template <class Work>
double millisecondsOf(Work work) {
  return 1000 * secondsOf(work);
}

/// A line of /proc/self/status.
double megabytesOf(std::string_view key) {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != key) {
  }
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes / 1024;
}

void measureSaves(const troupe::World& world, const std::filesystem::path& file, Costs& costs) {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";  // The peak begins anew.
  costs[memory] = megabytesOf("VmRSS:");
  costs[save] = millisecondsOf([&] { troupe::writeSave(world, file); });
  costs[saving] = 100 * (megabytesOf("VmHWM:") / costs[memory] - 1);
  troupe::World later(world.game());
  costs[loadSave] = millisecondsOf([&] { troupe::loadSave(later, file); });
  require(later.hash() == world.hash(), "the save gave another world");
}

Costs measure(const ScalingScene& scene, std::size_t actors) {
  const troupe::Game rules = troupe::makeGame();
  const auto json = std::filesystem::temp_directory_path() / "troupe_scaling.json";
  const auto replay = std::filesystem::temp_directory_path() / "troupe_scaling.replay";
  troupe::Level made = levelOf(standardScene(actors), Hook::tickLocal);
  scene.change(made);
  const auto assets = made.assets;
  writeLevel(std::exchange(made, {}), json);

  Costs costs{};
  troupe::World world(rules);
  troupe::RunStart start;
  costs[load] = millisecondsOf([&] {
    const auto level = std::make_shared<troupe::Level>(troupe::readLevel(json, rules));
    level->assets = assets;
    start.level = level;
    begin(world, start);
  });
  troupe::Recorder recorder(world, std::exchange(start, {}), replay);
  const auto takeSteps = [&](int steps) {
    for (int taken = 0; taken < steps; ++taken) recorder.step();
  };
  takeSteps(3);  // In which all begin play, and caches are filled.
  measureSaves(world, json, costs);
  costs[step] = millisecondsOf([&] { takeSteps(timedSteps); }) / timedSteps;
  // With the step after it, in which caches catch up.
  for (const char* actor : {"#1", "#3", "#5"}) {
    world.submit(troupe::command::Destroy{actor});
    const double time = millisecondsOf([&] { takeSteps(2); }) / 2;
    costs[endOne] = costs[endOne] > 0 ? std::min(costs[endOne], time) : time;
  }
  recorder.finish();
  costs[verify] = millisecondsOf([&] { require(troupe::Replay(replay).verify(rules).matches, "the replay differs"); });
  for (const auto& file : {json, replay}) std::filesystem::remove(file);
  return costs;
}

/// In a process of its own, so that it has its own peak of memory and an untouched heap.
Costs measureApart(const ScalingScene& scene, std::size_t actors) {
  std::array<int, 2> ends{};
  require(pipe(ends.data()) == 0, "cannot make a pipe");
  Costs costs{};
  if (fork() == 0) {
    costs = measure(scene, actors);
    _exit(write(ends[1], costs.data(), sizeof costs) == sizeof costs ? 0 : 1);
  }
  close(ends[1]);
  const bool whole = read(ends[0], costs.data(), sizeof costs) == sizeof costs;
  close(ends[0]);
  wait(nullptr);
  require(whole, "a measurement failed");
  return costs;
}

void printTable(std::size_t most, std::string_view wanted) {
  fmt::print("Milliseconds, megabytes or percent, and the factor over a tenth of the actors\n{:<18}{:>8}", "scene",
             "actors");
  for (const char* task : taskNames) fmt::print("{:>16}", task);
  for (const ScalingScene& scene : scalingScenes()) {
    if (!std::string_view(scene.name).starts_with(wanted)) continue;
    Costs before{};
    for (std::size_t actors = 1000; actors <= std::min(most, scene.mostActors); actors *= 10) {
      std::fflush(stdout);
      const Costs costs = measureApart(scene, actors);
      fmt::print("\n{:<18}{:>8}", scene.name, actors);
      for (std::size_t task = 0; task < costs.size(); ++task) {
        const std::string factor =
            before[task] > 0 && task != saving ? fmt::format("x{:.1f}", costs[task] / before[task]) : "";
        fmt::print("{:>10.2f}{:>6}", costs[task], factor);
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
