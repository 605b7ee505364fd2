#include <benchmark/benchmark.h>

#include <troupe/troupe.hpp>
#include <troupe/world/scene.hpp>

#include "suites.hpp"

namespace bench {
namespace {

constexpr float areaPerBox = 25;  ///< Square metres.
constexpr float rayLength = 20;

void castRays(benchmark::State& state, int boxes) {
  troupe::Rng rng(1);
  const float half = std::sqrt(static_cast<float>(boxes) * areaPerBox) / 2;
  const auto placeWithin = [&](float reach) {
    return Vec3{rng.uniform(-reach, reach), rng.uniform(0.0F, 2.0F), rng.uniform(-reach, reach)};
  };
  const auto anyYaw = [&] { return troupe::Quat::fromYaw(rng.uniform(0.0F, 360.0F)); };

  troupe::Level level;
  for (int i = 0; i < boxes; ++i) {
    level.actors.push_back({.actorClass = "BlockingVolume", .position = placeWithin(half), .rotation = anyYaw()});
  }
  troupe::World world(troupe::makeGame());
  world.load(level);

  // From all over the scene, so that the large one does not fit the cache, and never out of it.
  std::vector<std::pair<Vec3, Vec3>> rays(1U << 16U);
  for (auto& [from, to] : rays) {
    from = placeWithin(half - rayLength);
    to = from + anyYaw() * Vec3{0, 0, rayLength};
  }

  const troupe::Scene scene = world.scene();
  scene.raycast({}, {});  // Builds the index.
  std::size_t cast = 0;
  double hits = 0;
  while (state.KeepRunning()) {
    const auto& [from, to] = rays[cast++ % rays.size()];
    hits += scene.raycast(from, to) ? 1 : 0;
  }
  state.counters["hit"] = benchmark::Counter(hits, benchmark::Counter::kAvgIterations);
}

}  // namespace

void registerRayBenchmarks() {
  benchmark::RegisterBenchmark("ray_among_1000", castRays, 1000);
  benchmark::RegisterBenchmark("ray_among_100000", castRays, 100'000);
}

}  // namespace bench
