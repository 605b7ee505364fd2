// The standard scene and the others of its game, in Troupe and in its peers.
#include <malloc.h>

#include "ratios.hpp"
#include "suites.hpp"

namespace bench {
namespace {

constexpr std::size_t sceneSize = 100'000;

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
  registerTickBenchmarks(scene);
  registerSizeBenchmarks(scene);
  registerChurnBenchmarks(scene);
  registerSnapshotBenchmarks(scene);
  registerThreadBenchmarks(scene);
  registerLoadBenchmarks(scene);
  registerSaveBenchmarks(scene);
  registerPhysicsBenchmarks();
  registerVehicleBenchmarks();
  registerAgentBenchmarks();
  registerOverlapBenchmarks();
  registerRayBenchmarks();
  registerSecondWorldBenchmarks();

  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.publish({{"bytes_per_actor", bytesPerPlainActor()}}, result);
}

}  // namespace bench
