#pragma once

#include <limits>

#include "core/geometry.hpp"
#include "core/wide_vector.hpp"

namespace troupe::detail {

/// The straight way of a box along the axes, for finding the bounds that lie on it.
class Path {
 public:
  /// The box reaches this far from its centre, which begins at `start`.
  Path(Vector start, Vector move, Vector reach)
      : low_(start - reach),
        high_(start + reach),
        slowness_{slownessOf(move.x), slownessOf(move.y), slownessOf(move.z)} {}

  /// The fraction of the move at which it enters the bounds; infinite if it never does.
  double entry(const Bounds& bounds) const {
    const Vector a = (wide(bounds.min) - high_) * slowness_;
    const Vector b = (wide(bounds.max) - low_) * slowness_;
    const double in = std::max({std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z), 0.0});
    const double out = std::min({std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)});
    return in <= out ? in : std::numeric_limits<double>::infinity();
  }

 private:
  /// Finite even for no move, since zero times infinity is no number.
  static double slownessOf(double move) { return move != 0 ? 1 / move : 1e100; }

  Vector low_;
  Vector high_;
  Vector slowness_;
};

}  // namespace troupe::detail
