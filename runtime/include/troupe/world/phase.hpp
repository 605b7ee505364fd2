#pragma once

#include <cstdint>
#include <troupe/described/phases.gen.hpp>

namespace troupe {

/// What a world is for.
enum class Role : std::uint8_t {
  solo,       ///< It runs the game and shows it.
  authority,  ///< It runs the game, and no client-side code.
  client,     ///< It shows what encoded frames tell it, and runs only client-side code.
};

}  // namespace troupe
