#pragma once

#include <span>
#include <vector>

#include "core/bounds_tree.hpp"
#include "core/path.hpp"

namespace troupe::detail {

/// A convex hull, or a surface of triangles, squeezed into the cube from -1 to 1.
class Polyhedron {
 public:
  using Triangle = std::array<std::uint32_t, 3>;

  /// Without triangles, it is the hull of the vertices, of which there is at least one.
  Polyhedron(std::span<const Vec3> vertices, std::span<const Triangle> triangles);

  /// The box that gives it back its size and place.
  Vec3 centre() const { return centre_; }
  Vec3 halfExtents() const { return halfExtents_; }
  /// Differs between polyhedra that do.
  std::uint64_t digest() const { return digest_; }

  /// Calls `visit(corners)` for the convex parts that a path may meet, in an order that depends on nothing else. Each
  /// visit returns the fraction of the path that is still of interest.
  template <class Visit>
  void search(const Path& path, Visit visit) const {
    tree_.search(
        1, [&](const Bounds& bounds) { return path.entry(bounds); },
        [&](std::uint32_t part) { return visit(cornersOf(part)); });
  }

 private:
  std::span<const Vec3> cornersOf(std::size_t part) const {
    return std::span(corners_).subspan(part * cornersPerPart_, cornersPerPart_);
  }

  Vec3 centre_;
  Vec3 halfExtents_;
  std::vector<Vec3> corners_;
  std::size_t cornersPerPart_;
  std::uint64_t digest_;
  BoundsTree tree_;
};

}  // namespace troupe::detail
