#pragma once

#include <troupe/io/replay.hpp>

namespace troupe::detail {

/// A replay as a page holds it.
struct Film {
  Value chunks;
  Value marks;
  std::int64_t frames = 0;
  Step last;
  std::string thinning;              ///< What was left out, if anything.
  std::optional<Step> differsFrom;   ///< The first step whose hash is not the recorded one.
  std::optional<StepError> failure;  ///< The film ends with the step before it.
};

/// Told of each step that has run, counting from 1 in each try.
using FilmProgress = std::function<void(std::int64_t steps)>;

/// Plays the replay, again and more thinly until its chunks take at most `maxBytes`. Throws if nothing can.
Film filmOf(const Replay& replay, const Game& game, std::size_t maxBytes, const FilmProgress& progress);

}  // namespace troupe::detail
