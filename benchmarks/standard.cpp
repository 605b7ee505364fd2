// The standard scene, in Troupe and in its peers.
#include <fmt/format.h>
#include <malloc.h>

#include <chrono>

#include "ratios.hpp"
#include "rays.hpp"
#include "scene.hpp"

namespace bench {
namespace {

constexpr std::size_t sceneSize = 100'000;
constexpr int checkedSteps = 200;

/// Runs each one for a while, which also warms it up, and throws unless they all end alike to the bit.
void requireSameWork(const std::map<std::string, Runner*>& runners) {
  std::vector<Outcome> expected;
  for (const auto& [name, runner] : runners) {
    for (int step = 0; step < checkedSteps; ++step) runner->step();
    if (expected.empty()) expected = runner->outcomes();
    if (runner->outcomes() != expected) throw troupe::Error(fmt::format("{} does other work than the rest", name));
  }
}

void timeSteps(benchmark::State& state, Runner* runner) {
  while (state.KeepRunning()) runner->step();
}

/// Runs whole steps, and counts only one phase of each.
void timePhase(benchmark::State& state, troupe::World* world, troupe::Phase timed) {
  std::optional<std::chrono::steady_clock::time_point> began;
  world->onPhase([&](troupe::Phase phase) {
    if (began) state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - *began).count());
    began = phase == timed ? std::optional(std::chrono::steady_clock::now()) : std::nullopt;
  });
  while (state.KeepRunning()) world->step();
  world->onPhase({});
}

/// All that a world of actors without fields has on the heap, divided among them.
double bytesPerPlainActor() {
  const auto heapInUse = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
  const troupe::Level level{.actors = {sceneSize, {.actorClass = "TargetPoint"}}};
  troupe::World world(troupe::makeGame());
  const double before = heapInUse();
  world.load(level);
  world.step();
  return (heapInUse() - before) / sceneSize;
}

}  // namespace

void run(const std::filesystem::path& result) {
  const Scene scene = standardScene(sceneSize);
  TroupeRunner local(scene, Hook::tickLocal);
  TroupeRunner ordered(scene, Hook::tick);
  std::map<std::string, std::unique_ptr<Runner>> peers;
  peers["arrays"] = plainArrays(scene);
  peers["entt_groups"] = enttGroups(scene, false);
  peers["entt_groups_hashed"] = enttGroups(scene, true);
  peers["entt_sorted"] = enttSorted(scene);
  peers["virtual_objects"] = virtualObjects(scene);

  std::map<std::string, Runner*> all{{"troupe_step", &local}, {"troupe_tick", &ordered}};
  for (const auto& [name, peer] : peers) all[name] = peer.get();
  requireSameWork(all);

  using benchmark::RegisterBenchmark;
  RegisterBenchmark("troupe_tick_local", timePhase, &local.world, troupe::Phase::tickLocal)->UseManualTime();
  RegisterBenchmark("troupe_tick", timePhase, &ordered.world, troupe::Phase::tick)->UseManualTime();
  RegisterBenchmark("troupe_step", timeSteps, &local);
  for (const auto& [name, peer] : peers) RegisterBenchmark(name.c_str(), timeSteps, peer.get());
  registerRayBenchmarks();

  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.publish({{"bytes_per_actor", bytesPerPlainActor()}}, result);
}

}  // namespace bench
