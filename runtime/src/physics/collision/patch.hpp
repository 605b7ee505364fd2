#pragma once

#include "physics/collision/convex.hpp"

namespace troupe::detail {

/// The part of a solid's core that faces in some direction: a convex polygon, a line or a point.
class Patch {
 public:
  Patch(const Convex& solid, Vector direction);
  explicit Patch(Vector point) { add(point); }

  std::span<const Vector> corners() const { return {corners_.data(), count_}; }
  /// Of length 1 for a polygon, on either side. Otherwise it is zero.
  Vector normal() const { return normal_; }

  /// Cuts off what lies in front of a plane.
  void cut(Vector point, Vector normal);
  /// Cuts off what is outside a polygon, when both are seen along a direction.
  void cutTo(const Patch& polygon, Vector direction);

 private:
  /// Each cut adds one corner at most.
  using Corners = std::array<Vector, 2 * Hull::maxOutline>;

  void takeBoxFace(const Convex& box, Vector local);
  void takeHullFace(const Convex& solid, Vector local);
  void add(Vector corner) {
    if (count_ < corners_.size()) corners_[count_++] = corner;
  }

  Corners corners_;
  std::size_t count_ = 0;
  Vector normal_{};
};

}  // namespace troupe::detail
