#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <troupe/troupe.hpp>

namespace bench {

template <class Work>
double secondsOf(Work&& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

/// Registers a benchmark whose every round returns the seconds that count.
template <class Round>
auto* registerRounds(const char* name, const Round& round) {
  const auto run = [round](benchmark::State& state) {
    while (state.KeepRunning()) state.SetIterationTime(round());
  };
  return benchmark::RegisterBenchmark(name, run)->UseManualTime();
}

/// Runs a whole step, and returns the time of one of its phases.
inline double secondsOfPhase(troupe::World& world, troupe::Phase timed) {
  std::chrono::steady_clock::time_point began;
  std::optional<double> seconds;
  world.onPhase([&](troupe::Phase phase) {
    const auto now = std::chrono::steady_clock::now();
    if (phase > timed && !seconds) seconds = std::chrono::duration<double>(now - began).count();
    began = now;
  });
  world.step();
  world.onPhase({});
  return seconds.value_or(0);
}

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw troupe::Error(otherwise);
}

}  // namespace bench
