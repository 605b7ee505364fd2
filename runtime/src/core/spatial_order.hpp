#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace troupe::detail {

/// Sorts bounds along a Z curve, so that neighbours in the order are mostly neighbours in space. It takes a few
/// nanoseconds for each, and allocates only beyond its earlier peak.
class SpatialOrder {
 public:
  /// Fills `order` with the indices of `all`.
  void sort(std::span<const Bounds> all, std::vector<std::uint32_t>& order);

 private:
  using Key = std::uint16_t;

  /// How one coordinate gives a cell, and that adds to the key.
  struct Axis {
    float cellsPerMetre = 0;
    float lastCell = 0;
    std::vector<Key> keys;
  };

  void divide(std::array<float, 3> sizes, unsigned bits);
  void sortByCell(std::span<const Bounds> all, std::span<std::uint32_t> items);

  std::array<Axis, 3> axes_;
  std::vector<std::pair<Key, std::uint32_t>> keyed_;
  std::vector<std::uint32_t> places_;              ///< For each cell, where its next item goes.
  std::vector<std::span<std::uint32_t>> crowded_;  ///< Parts of the order that need a finer grid.
};

}  // namespace troupe::detail
