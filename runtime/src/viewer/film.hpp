#pragma once

#include <functional>
#include <optional>
#include <string>
#include <troupe/io/replay.hpp>

#include "viewer/page_colliders.hpp"

namespace troupe::detail {

/// One replay as a page holds it.
struct Reel {
  Value chunks;
  Value happenings;
  std::int64_t happeningsLeftOut = 0;
  std::int64_t frames = 0;
  Step last;
  std::optional<Step> differsFrom;   ///< The first step whose hash is not the recorded one.
  std::optional<StepError> failure;  ///< The reel ends with the step before it.
};

/// One replay, or two with the same steps kept of each.
struct Film {
  std::vector<Reel> reels;
  PageColliders colliders;
  std::string thinning;  ///< What was left out, if anything.
};

/// The steps of a replay that are wanted.
struct Excerpt {
  std::optional<Step> from;
  std::optional<std::int64_t> steps;

  Step firstOf(const Replay& replay) const;
  /// It may be one that failed.
  Step lastOf(const Replay& replay) const;
};

struct FilmOptions {
  Excerpt excerpt;
  std::size_t maxBytes = 0;  ///< Of all chunks.
  std::optional<Step> stepToKeep;
  /// Told of each step that has run, counting from 1 in each try.
  std::function<void(std::int64_t steps)> progress;
};

/// Plays the replays, again and more thinly until they fit. Throws if nothing can.
Film filmOf(std::span<const Replay> replays, const Game& game, const FilmOptions& options);

/// A world at a step of the replay, which has its tuning and its levels, and keeps its events. It must stay where it
/// is.
std::unique_ptr<World> worldFor(const Replay& replay, const Game& game, Step step);

}  // namespace troupe::detail
