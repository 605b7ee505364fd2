#pragma once

#include <optional>
#include <troupe/io/replay.hpp>

#include "viewer/film.hpp"

namespace troupe::detail {

/// Where two replays part.
struct Parting {
  Step step;
  /// None if this build plays both alike, and only their recorded hashes differ.
  std::vector<Difference> differences;
};

/// The first step that both have, and in which they differ. Nothing if there is none.
std::optional<Parting> partingOf(const Replay& first, const Replay& second, const Game& game, const Excerpt& excerpt);

}  // namespace troupe::detail
