#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "core/packed_tree.hpp"
#include "core/path.hpp"
#include "physics/collision/hull.hpp"

namespace troupe::detail {

/// A convex hull, or a surface of triangles, squeezed into the cube from -1 to 1. Threads may share it.
class Polyhedron {
 public:
  using Triangle = std::array<std::uint32_t, 3>;
  using Corners = std::array<Vec3, 3>;

  /// Without triangles, it is the hull of the vertices, of which there is at least one.
  Polyhedron(std::span<const Vec3> vertices, std::span<const Triangle> triangles);

  /// The box that gives it back its size and place.
  Vec3 centre() const { return centre_; }
  Vec3 halfExtents() const { return halfExtents_; }
  /// Differs between polyhedra that do.
  std::uint64_t digest() const { return digest_; }

  /// Null for a surface of triangles.
  const Hull* hull() const { return hull_ ? &*hull_ : nullptr; }
  /// Itself if it is a hull, and otherwise the hull around it, which is made when it is first asked for.
  const Polyhedron& convex() const;

  /// Calls `visit(corners)` for the triangles that a path may meet, in an order that depends on nothing else. Each
  /// visit returns the fraction of the path that is still of interest.
  template <class Visit>
  void search(const Path& path, Visit visit) const {
    tree_.search(
        1, [&](const Bounds& bounds) { return path.entry(bounds); },
        [&](std::uint32_t item) { return visit(cornersOf(item)); });
  }

  /// Calls `visit(corners)` for each triangle of its surface.
  template <class Visit>
  void forEachTriangle(Visit visit) const {
    for (std::size_t index = 0; index < triangles_.size(); ++index) visit(cornersOf(index));
    for (const Hull::Face& face : hull_ ? hull_->faces() : std::span<const Hull::Face>()) {
      for (std::size_t last = 2; last < face.outline.size(); ++last)
        visit(Corners{face.outline[0], face.outline[last - 1], face.outline[last]});
    }
  }

 private:
  struct Wrapping {
    std::once_flag once;
    std::unique_ptr<Polyhedron> hull;
  };

  Corners cornersOf(std::size_t triangle) const {
    const auto& [a, b, c] = triangles_[triangle];
    return {vertices_[a], vertices_[b], vertices_[c]};
  }

  Vec3 centre_;
  Vec3 halfExtents_;
  std::vector<Vec3> vertices_;
  std::vector<Triangle> triangles_;
  std::uint64_t digest_;
  std::optional<Hull> hull_;
  PackedTree tree_;
  std::unique_ptr<Wrapping> wrapping_ = std::make_unique<Wrapping>();
};

}  // namespace troupe::detail
