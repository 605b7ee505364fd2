// Usage: PROGRAM RESULT.json [Google Benchmark's flags]
#include <fmt/format.h>

#include <troupe/core/error.hpp>

#include "ratios.hpp"

int main(int argc, char** argv) {
  try {
    benchmark::SetDefaultTimeUnit(benchmark::kMicrosecond);
    benchmark::Initialize(&argc, argv);
    if (argc != 2) throw troupe::Error("the arguments are RESULT.json [--benchmark_... flags]");
    bench::run(argv[1]);
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    return 1;
  }
}
