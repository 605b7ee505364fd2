#pragma once

#include <span>
#include <troupe/world/level.hpp>

namespace bench {

/// A kind of level that can be made in any size.
struct ScalingScene {
  const char* name;
  std::size_t mostActors;
  /// It is given the standard scene of that size.
  void (*change)(troupe::Level& level);
};

std::span<const ScalingScene> scalingScenes();

}  // namespace bench
