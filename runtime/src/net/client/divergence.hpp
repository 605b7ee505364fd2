#pragma once

#include <string>
#include <troupe/net/desync.hpp>
#include <vector>

namespace troupe::detail {

/// What a client keeps of a desync until the server's state has come.
struct Divergence {
  Step step;
  Snapshot before;                    ///< Of the step before.
  std::vector<std::string> commands;  ///< Of each confirmed step from `step` on.
  std::string failure;

  /// The two states are of one step. `own` is null if the client has not got that far.
  net::Desync report(const Game& game, const Snapshot* own, const Snapshot& servers) const;
};

}  // namespace troupe::detail
