#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/collision/bulk.hpp"

namespace troupe::detail {

/// The convex hull of some points within the cube from -1 to 1. What it costs to use hardly grows with their number.
class Hull {
 public:
  using Corner = std::uint32_t;

  /// A face with more corners keeps those that cover the most of it.
  static constexpr std::size_t maxOutline = 16;

  struct Face {
    Vector normal;
    std::vector<Vec3> outline;
  };

  /// There is at least one point.
  explicit Hull(std::span<const Vec3> points);

  Corner farthest(Vector direction) const;
  Vector at(Corner corner) const { return wide(corners_[corner]); }
  /// The faces that meet in a corner. A point or a line has none.
  std::span<const std::uint32_t> facesAt(Corner corner) const { return facesAt_[corner]; }
  const Face& face(std::uint32_t index) const { return faces_[index]; }
  std::span<const Face> faces() const { return faces_; }

  /// A flat hull counts as a thin box.
  const Bulk& bulk() const { return bulk_; }
  /// Of the largest ball around the centre of its bulk.
  double innerRadius() const { return innerRadius_; }

 private:
  using Polygon = std::vector<Corner>;

  Corner climb(Corner from, Vector direction) const;
  std::size_t cellOf(Vector direction) const;
  void findStarts();
  Vector areaOf(const Polygon& polygon) const;
  void findFaces(std::vector<Polygon> polygons);
  void addFace(const Polygon& polygon);
  void measure(std::span<const Polygon> polygons);

  std::vector<Vec3> corners_;
  std::vector<std::vector<Corner>> neighbours_;
  std::vector<std::vector<std::uint32_t>> facesAt_;
  std::vector<Face> faces_;
  /// The sides of a cube are cut into cells, and each cell knows the corner that is farthest toward its middle.
  std::vector<Corner> starts_;
  std::size_t cellsAcross_ = 0;
  Bulk bulk_;
  double innerRadius_ = 0;
};

}  // namespace troupe::detail
