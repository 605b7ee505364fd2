#pragma once

#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace troupe::detail {

/// A bit for each cell of a grid, which says whether any of some bounds reach into it. It tells most points that are in
/// none of them so at once, and it never says that of one that is.
class Occupancy {
 public:
  /// If the bounds cover so much that it would be of no use, every point may be in them.
  void build(std::span<const Bounds> all);

  bool mayHold(float x, float y, float z) const {
    if (cells_.empty()) return true;
    const std::size_t cell = (along(0, x) * counts_[1] + along(1, y)) * counts_[2] + along(2, z);
    return (cells_[cell / 64] >> cell % 64 & 1U) != 0;
  }

 private:
  /// It never falls as the coordinate grows, rounding included. That is why a point's cell is one of its bounds'.
  std::size_t along(std::size_t axis, float coordinate) const {
    const float cell = (coordinate - origin_[axis]) * cellsPerMetre_;
    return static_cast<std::uint32_t>(std::min(cell > 0 ? cell : 0, lasts_[axis]));
  }
  bool fit(const Bounds& whole, std::size_t cells);

  std::array<float, 3> origin_{};
  std::array<float, 3> lasts_{};
  std::array<std::size_t, 3> counts_{};
  float cellsPerMetre_ = 0;
  std::vector<std::uint64_t> cells_;
};

}  // namespace troupe::detail
