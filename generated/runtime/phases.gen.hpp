// Generated from phases.yaml. Edit that file, not this one.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace troupe {

/// The phases of a step, in the order in which they run. Later releases may add more, anywhere.
enum class Phase : std::uint8_t {
  commands,  ///< The levels that hooks asked for are loaded, and then the commands run in the order given.
  beginPlay,  ///< New actors get `beginPlay`.
  timers,  ///< Actors get `onTimer`, and then the game's parts step in their declared order.
  tickLocal,  ///< Actors get `tickLocal`.
  tick,  ///< Actors get `tick`.
  movement,  ///< Movement components move their actors, and then characters move.
  bodies,  ///< Rigid bodies move.
  attachments,  ///< Attached actors follow their parents.
  hits,  ///< Actors get `onHit`.
  overlaps,  ///< Every `onEndOverlap` runs, then every `onBeginOverlap`, and then the game's triggers parts.
  lifeSpans,  ///< Actors whose life span is over are destroyed.
  destruction,  ///< Destroyed actors get `endPlay`, as do those that these hooks destroy. Attachments follow again, and the destroyed are removed.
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
