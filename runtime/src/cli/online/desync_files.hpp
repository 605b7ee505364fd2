#pragma once

#include <troupe/net/desync.hpp>

#include "cli/report.hpp"

namespace troupe::detail {

/// Warns of each desync, and writes the first few into the working folder, under names that are free.
class DesyncFiles {
 public:
  DesyncFiles(const Game& game, Report& report) : game_(&game), report_(&report) {}

  void add(const net::Desync& desync, std::optional<Seat> seat);

 private:
  static constexpr int mostToWrite = 3;

  const Game* game_;
  Report* report_;
  int written_ = 0;
};

}  // namespace troupe::detail
