#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/packed_tree.hpp"
#include "features/navigation/plane.hpp"
#include "space/baked_collider.hpp"

namespace troupe::detail {

/// The polygons of a baked navigation mesh, and which lead to which. It never changes, so all worlds share it.
class Ground {
 public:
  using Index = std::uint32_t;
  static constexpr Index none = UINT32_MAX;

  /// The inside of its polygon is to its left.
  struct Edge {
    Vector from;
    Vector to;
    Index beyond = none;
  };

  struct Polygon {
    std::vector<Edge> edges;
    Vector centre;
    bool isDoorway = false;
  };

  /// The place on the ground that is nearest to some point.
  struct Spot {
    Index polygon = none;
    Vector point;
    double gap = 0;  ///< To that point. Some height does not count, since polygons are flatter than what they cover.
  };

  /// From what `bakeGround` made. Any other mesh gives paths that make no sense, and does no harm.
  static std::shared_ptr<const Ground> of(const BakedCollider& baked);

  std::size_t size() const { return polygons_.size(); }
  const Polygon& operator[](Index index) const { return polygons_[index]; }

  /// Among the polygons that `isOpen` takes, within a range. Of two as near, it is on the first.
  template <class IsOpen>
  std::optional<Spot> nearest(Vector point, double range, IsOpen isOpen) const {
    Spot best{.gap = range};
    tree_.search(
        range, [&](const Bounds& bounds) { return leastGap(bounds, point); },
        [&](Index polygon) {
          const Spot spot = spotOn(polygon, point);
          if (std::pair(spot.gap, polygon) < std::pair(best.gap, best.polygon) && isOpen(polygon)) best = spot;
          return best.gap;
        });
    return best.polygon != none ? std::optional(best) : std::nullopt;
  }
  Spot spotOn(Index polygon, Vector point) const;

 private:
  explicit Ground(const Collider& mesh);
  static double leastGap(const Bounds& bounds, Vector point);

  std::vector<Polygon> polygons_;
  PackedTree tree_;
};

}  // namespace troupe::detail
