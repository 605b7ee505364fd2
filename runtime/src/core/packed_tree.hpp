#pragma once

#include "core/spatial_order.hpp"

namespace troupe::detail {

/// Finds the items whose bounds meet given ones, like a BoundsTree, but is made for many that all move: building it
/// anew costs less than moving them. Items are numbered from 0. It allocates only beyond its earlier peak.
///
/// After `add` or `move`, the order of a query's results depends on its history: sort them before they have an effect.
/// After `assign` alone it depends only on the bounds. A Polyhedron's contacts come in that order, so hashes follow it.
class PackedTree {
 public:
  using Item = std::uint32_t;

  std::size_t size() const { return bounds_.size(); }

  /// Replaces all items with `count` others, whose bounds are `boundsOf(item)`.
  template <class BoundsOf>
  void assign(Item count, BoundsOf boundsOf) {
    bounds_.resize(count);
    for (Item item = 0; item < count; ++item) bounds_[item] = boundsOf(item);
    pack();
  }
  void add(const Bounds& bounds);
  void move(Item item, const Bounds& bounds);

  /// Calls `visit(item)` once for each item that meets the bounds. It must not change the tree.
  template <class Visit>
  void query(const Bounds& bounds, Visit visit) const {
    if (size() > 0) descend({std::array{std::uint32_t{0}}, top_ + 1}, bounds, visit);
  }

  /// Calls `visit(item)` for the items whose bounds measure no more than `limit`, roughly the least first. Each visit
  /// returns the limit from then on. Bounds must not measure more than any that they hold.
  template <class Measure, class Visit>
  void search(double limit, Measure measure, Visit visit) const {
    struct Pending {
      Slot slot;
      double least;
    };
    std::array<Pending, maxLevels * width> pending;
    std::size_t count = 0;
    if (size() > 0) pending[count++] = {{0, top_ + 1}, 0};
    while (count > 0) {
      const Pending next = pending[--count];
      if (!(next.least <= limit)) continue;
      if (next.slot.level == 0) {
        limit = visit(order_[next.slot.index]);
        continue;
      }
      const Group& group = groupUnder(next.slot);
      const std::size_t first = count;
      for (unsigned i = 0; i < width && group.has(i); ++i) {
        const double least = measure(group.at(i));
        if (!(least <= limit)) continue;
        std::size_t place = count++;
        for (; place > first && pending[place - 1].least < least; --place) pending[place] = pending[place - 1];
        pending[place] = {next.slot.child(i), least};
      }
    }
  }

 private:
  static constexpr unsigned width = 8;
  static constexpr std::size_t maxLevels = 11;  ///< Enough for 2^32 items.

  /// Where one of the bounds of a level is. Those of level 0 are the items'; any other holds a group of the level
  /// below.
  struct Slot {
    std::uint32_t index;
    std::uint32_t level;

    Slot child(unsigned i) const { return {index * width + i, level - 1}; }
  };

  /// Several of one level.
  struct Slots {
    std::span<const std::uint32_t> indices;
    std::uint32_t level;
  };

  /// Bounds side by side, to be tested at once. Those that are missing are NaNs, which meet nothing.
  struct alignas(64) Group {
    Group();

    bool has(unsigned i) const { return min[0][i] <= max[0][i]; }
    Bounds at(unsigned i) const { return {{min[0][i], min[1][i], min[2][i]}, {max[0][i], max[1][i], max[2][i]}}; }
    void set(unsigned i, const Bounds& bounds);
    Bounds whole() const;
    /// Adds the indices of those that meet the bounds to a list, which has room for all. Returns its new end.
    std::uint32_t* listMeeting(const Bounds& bounds, std::uint32_t firstIndex, std::uint32_t* list) const;

    std::array<std::array<float, width>, 3> min, max;
  };

  const Group& groupUnder(Slot slot) const { return levels_[slot.level - 1][slot.index]; }

  /// Goes down from up to `width` slots to those that meet the bounds, until it has the items' or more than `width`.
  /// Level by level rather than branch by branch, the processor has little to guess and tests several at once.
  using Room = std::array<std::array<std::uint32_t, std::size_t{width} * width>, 2>;
  Slots findMeeting(Slots slots, const Bounds& bounds, Room& room) const;

  template <class Visit>
  void descend(Slots slots, const Bounds& bounds, Visit& visit) const {
    Room room;
    for (std::size_t first = 0; first < slots.indices.size(); first += width) {
      const auto some = slots.indices.subspan(first, std::min<std::size_t>(slots.indices.size() - first, width));
      const Slots met = findMeeting({some, slots.level}, bounds, room);
      if (met.level > 0 && !met.indices.empty()) descend(met, bounds, visit);
      for (std::size_t i = 0; met.level == 0 && i < met.indices.size(); ++i) visit(order_[met.indices[i]]);
    }
  }

  void pack();
  std::uint32_t indexOf(Item item);
  void place(std::uint32_t index, const Bounds& bounds);

  std::vector<Bounds> bounds_;
  std::vector<Item> order_;             ///< The item in each slot of level 0.
  std::vector<std::uint32_t> indices_;  ///< The reverse, or nothing until it is needed.
  std::array<std::vector<Group>, maxLevels> levels_;
  std::uint32_t top_ = 0;  ///< The level that has one group.
  std::size_t wear_ = 0;   ///< How far changes have spoilt the order.
  SpatialOrder sorter_;
};

}  // namespace troupe::detail
