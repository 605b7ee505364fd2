#pragma once

#include "cli/options.hpp"
#include "cli/trials/trial_commands.hpp"

// The command lines of `run --seeds` and `shrink`.
namespace troupe::detail {

inline BatchOptions::Seeds seedsFrom(std::string_view text) {
  constexpr std::int64_t most = std::int64_t{1} << 53U;  // Any reader of JSON keeps it.
  const auto read = [](std::string_view digits) {
    std::int64_t seed = -1;
    return std::from_chars(digits.data(), digits.data() + digits.size(), seed).ptr == digits.data() + digits.size()
               ? seed
               : -1;
  };
  const std::size_t dots = text.find("..");
  const BatchOptions::Seeds seeds{read(text.substr(0, dots)),
                                  dots != std::string_view::npos ? read(text.substr(dots + 2)) : -1};
  if (seeds.first >= 0 && seeds.first <= seeds.last && seeds.last <= most) return seeds;
  throw CLI::ValidationError(
      fmt::format("--seeds must be FIRST..LAST, rising and from 0 to {}, as in 1..1000, not \"{}\"", most, text));
}

/// To a `run` that has its other options.
inline void addBatchOptions(CLI::App& run, BatchOptions& options) {
  auto* seeds = run.add_option_function<std::string>(
                       "--seeds", [&](const std::string& text) { options.seeds = seedsFrom(text); },
                       "Play a match for each seed, and write a line of JSON for each")
                    ->type_name("FIRST..LAST");
  for (const char* ofOneRun : {"--seed", "--load", "--from", "--record", "--save", "--hashes", "--trace", "--profile"})
    seeds->excludes(ofOneRun);
  addJobs(run, options.jobs, "Matches")->needs(seeds);
  addPath(run, "--results", options.results, "Where those lines go (default: standard output)")->needs(seeds);
  addPath(run, "--failures", options.failures, "Where the replays of failed matches go (default: failures)")
      ->type_name("DIR")
      ->needs(seeds);
}

inline CLI::App* addShrink(CLI::App& app, ShrinkOptions& options) {
  CLI::App* shrink =
      app.add_subcommand("shrink", "Cut a failing replay down to a small level and script that fail alike");
  addPath(*shrink, "replay", options.replay, "The replay")->required();
  addPath(*shrink, "-o,--output", options.folder, "The folder (default: the replay's path, with .shrunk)")
      ->type_name("DIR");
  addJobs(*shrink, options.jobs, "Runs");
  addPartial(*shrink, options.partial);
  return shrink;
}

}  // namespace troupe::detail
