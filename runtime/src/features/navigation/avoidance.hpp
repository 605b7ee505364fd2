#pragma once

#include <span>

#include "features/navigation/path_finder.hpp"

namespace troupe::detail {

/// Another character, as one that walks sees it.
struct Passer {
  Vector offset;   ///< Level, from the one that walks.
  double radii;    ///< Its own and that one's.
  Vector heading;  ///< Level and of length 1, or zero if it stands.
  bool goesFirst;  ///< Of any two, at most one does.
};

/// Characters whose capsules are farther apart than this pay each other no heed.
inline constexpr double heededGap = 2;

/// Bends a level direction of length 1 so that the walker steps round those who stand or come toward it, and makes
/// way for those who go first. The result is no longer than 1.
Vector avoiding(Vector way, std::span<const Passer> others);

/// Bends it back as far as it would lead off the ground.
Vector keptOnGround(Vector way, const OpenGround& open, const Ground::Spot& from);

}  // namespace troupe::detail
