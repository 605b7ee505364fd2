#pragma once

#include <benchmark/benchmark.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace bench {

/// Prints Google Benchmark's usual lines, and keeps the median time of each benchmark to divide one by another.
class RatioReporter : public benchmark::ConsoleReporter {
 public:
  RatioReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override;

  /// Nothing if a filter left that benchmark out.
  std::optional<double> microsecondsOf(const std::string& name) const {
    return times_.contains(name) ? std::optional(times_.at(name)) : std::nullopt;
  }

  /// Prints the table of ratios and the other figures, and adds them all to the JSON object in a file.
  void publish(const std::map<std::string, double>& figures, const std::filesystem::path& json) const;

 private:
  std::map<std::string, double> times_;
};

/// Each program has its own: it registers and runs its benchmarks, and publishes the result.
void run(const std::filesystem::path& result);

}  // namespace bench
