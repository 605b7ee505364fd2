#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace troupe::detail {

/// Finds the items whose bounds meet given ones. It is kept balanced, and allocates only beyond its earlier peak.
///
/// Its shape depends on its history, and so does the order of a query's results: sort them before they have an effect.
class BoundsTree {
 public:
  /// Stays the same until it is removed.
  using Leaf = std::uint32_t;

  Leaf insert(const Bounds& bounds, std::uint32_t item);
  /// Leaves some room around the bounds, and for going on by `ahead`, so that a small move costs next to nothing.
  void move(Leaf leaf, const Bounds& bounds, Vec3 ahead = {});
  void remove(Leaf leaf);
  void setItem(Leaf leaf, std::uint32_t item) { nodes_[leaf].item = item; }
  /// Makes room for so many leaves.
  void reserve(std::size_t leaves) { nodes_.reserve(2 * leaves); }
  /// Regroups all leaves by halves, which is quicker to search than what many insertions leave. It allocates.
  void rebuild();
  /// Rebuilds it whenever its peak size has doubled.
  void rebuildIfGrown();

  /// Calls `visit(item)` once for each item that meets the bounds, and perhaps for moved ones nearby. It must not
  /// change the tree.
  template <class F>
  void query(const Bounds& bounds, F&& visit) const {
    std::array<Index, maxHeight> pending;
    std::size_t count = 0;
    if (root_ == none || !overlap(nodes_[root_].bounds, bounds)) return;
    for (const Node* node = &nodes_[root_];;) {
      if (node->height == 0) {
        visit(node->item);
      } else {
        const auto [later, sooner] = node->children;
        if (overlap(nodes_[later].bounds, bounds)) pending[count++] = later;
        node = &nodes_[sooner];
        if (overlap(node->bounds, bounds)) continue;
      }
      if (count == 0) return;
      node = &nodes_[pending[--count]];
    }
  }

  /// Calls `visit(item)` for the items whose bounds measure no more than `limit`, roughly the least first. Each visit
  /// returns the limit from then on. Bounds must not measure more than any that they hold.
  template <class Measure, class Visit>
  void search(double limit, Measure measure, Visit visit) const {
    struct Pending {
      Index index;
      double least;
    };
    const auto measured = [&](Index index) {
      const Node& node = nodes_[index];
      // In a large tree, most of the time goes to waiting for memory.
      if (node.height > 0) {
        for (const Index child : node.children) prefetch(&nodes_[child]);
      }
      return Pending{index, measure(node.bounds)};
    };
    std::array<Pending, maxHeight> pending;
    std::size_t count = 0;
    if (root_ != none) pending[count++] = measured(root_);
    while (count > 0) {
      const Pending next = pending[--count];
      if (!(next.least <= limit)) continue;
      const Node& node = nodes_[next.index];
      if (node.height == 0) {
        limit = visit(node.item);
        continue;
      }
      const Pending first = measured(node.children[0]);
      const Pending second = measured(node.children[1]);
      pending[count++] = first.least < second.least ? second : first;
      pending[count++] = first.least < second.least ? first : second;
    }
  }

  /// The number of branches on the longest way to a leaf.
  int height() const { return root_ == none ? 0 : nodes_[root_].height; }

 private:
  using Index = std::uint32_t;
  static constexpr Index none = UINT32_MAX;
  static constexpr std::size_t maxHeight = 64;  ///< Siblings differ by one at most, so 2^32 nodes stay below it.

  struct Node {
    Bounds bounds;
    Index parent = none;  ///< Of a free node: the next free one.
    std::array<Index, 2> children{none, none};
    std::uint32_t item = 0;
    int height = 0;
  };

  Index allocate();
  void release(Index index);
  void attach(Leaf leaf);
  void detach(Leaf leaf);
  Leaf nearestLeaf(const Bounds& bounds) const;
  void replaceChild(Index parent, Index child, Index replacement);
  void join(Index parent, Index first, Index second);
  void repairUpFrom(Index index);
  void rebalance(Index index);
  void regroup(Index index);
  Index buildOver(std::span<Leaf> leaves);

  std::vector<Node> nodes_;
  Index root_ = none;
  Index firstFree_ = none;
  std::size_t rebuiltAt_ = 0;
};

}  // namespace troupe::detail
