#pragma once

#include <cstdint>

namespace troupe {

/// The phases of a step, in the order in which they run. Later releases may add more, anywhere.
enum class Phase : std::uint8_t {
  commands,
  beginPlay,
  timers,
  tickLocal,
  tick,
  movement,
  bodies,
  attachments,
  hits,
  overlaps,
  lifeSpans,
  destruction,
  hash,
  client,  ///< `clientTick` and the client's systems.
  idle,    ///< Between steps.
};

/// What a world is for.
enum class Role : std::uint8_t {
  solo,       ///< It runs the game and shows it.
  authority,  ///< It runs the game, and no client-side code.
  client,     ///< It shows what encoded frames tell it, and runs only client-side code.
};

}  // namespace troupe
