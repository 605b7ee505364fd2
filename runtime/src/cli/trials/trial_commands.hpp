#pragma once

#include "cli/commands.hpp"

// The commands that play many matches.
namespace troupe::detail {

struct BatchOptions {
  struct Seeds {
    std::int64_t first = 0;
    std::int64_t last = 0;
  };

  std::optional<Seeds> seeds;
  std::optional<int> jobs;
  std::string results = "-";
  std::string failures = "failures";  ///< A folder.
};

struct ShrinkOptions {
  std::string replay;
  std::string folder;
  std::optional<int> jobs;
  bool partial = false;
};

void batchCommand(const Game& untuned, RunOptions options, const BatchOptions& batch, Report& report);
void shrinkCommand(const Game& game, const ShrinkOptions& options, Report& report);

}  // namespace troupe::detail
