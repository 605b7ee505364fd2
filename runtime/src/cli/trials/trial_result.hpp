#pragma once

#include "cli/report.hpp"
#include "platform/system.hpp"

namespace troupe::detail {

/// Why a match did not come to its end.
struct Failure {
  enum class Kind { expectation, step, crash, input };

  Kind kind = Kind::step;
  Step step;
  std::string message;

  Status status() const;
  /// Whether the two differ only in when they happened and to which id, or in the numbers that a fault gave.
  bool isLike(const Failure& other) const;
};

Value lineOf(const Failure& failure);

/// How a trial went.
struct TrialResult {
  Value line;  ///< As `run --seeds` writes it, but for the seed.
  std::optional<Failure> failure;

  static TrialResult of(const Ending& ending);
};

}  // namespace troupe::detail
