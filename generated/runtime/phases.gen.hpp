// Generated from phases.yaml. Edit that file, not this one.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace troupe {

/// The phases of a step, in the order in which they run. Later releases may add more, anywhere.
enum class Phase : std::uint8_t {
  commands,  ///< Levels are loaded and commands are carried out.
  beginPlay,  ///< New actors get `beginPlay`.
  timers,  ///< Timers fire, and the game's parts step.
  tickLocal,  ///< Actors get `tickLocal`.
  tick,  ///< Actors get `tick`.
  movement,  ///< Movement components and characters move.
  bodies,  ///< Rigid bodies move.
  attachments,  ///< Attached actors follow their parents.
  hits,  ///< Actors get `onHit`.
  overlaps,  ///< Overlaps end and begin.
  lifeSpans,  ///< Actors whose life span is over are destroyed.
  destruction,  ///< Destroyed actors get `endPlay` and are removed.
  hash,  ///< The state is hashed.
  client,  ///< `clientTick` and the client's systems run.
  idle,  ///< Between steps.
};

namespace detail {
/// Of all but `idle`.
inline constexpr std::array<std::string_view, 14> phaseNames{
    "commands",
    "beginPlay",
    "timers",
    "tickLocal",
    "tick",
    "movement",
    "bodies",
    "attachments",
    "hits",
    "overlaps",
    "lifeSpans",
    "destruction",
    "hash",
    "client",
};
}  // namespace detail

}  // namespace troupe
