#pragma once

#include "scene.hpp"

// Each checks that its contestants do the same work, and registers their benchmarks.
namespace bench {

void registerTickBenchmarks(const Scene& scene);
void registerSizeBenchmarks(const Scene& scene);
void registerChurnBenchmarks(const Scene& scene);
void registerSnapshotBenchmarks(const Scene& scene);
void registerThreadBenchmarks(const Scene& scene);
void registerLoadBenchmarks(const Scene& scene);
void registerSaveBenchmarks(const Scene& scene);
void registerPhysicsBenchmarks();
void registerVehicleBenchmarks();
void registerAgentBenchmarks();
void registerOverlapBenchmarks();
void registerRayBenchmarks();
void registerSecondWorldBenchmarks();

}  // namespace bench
