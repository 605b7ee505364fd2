#pragma once

#include <troupe/core/containers.hpp>
#include <troupe/core/transform.hpp>

namespace troupe::detail {

/// The surfaces that something presses against at once, each known by its normal.
class Planes {
 public:
  /// Beyond eight, it forgets the earliest.
  void add(Vec3 normal);

  /// The nearest vector that goes into none of them: along a face, along a crease, or zero in a corner. To go in by
  /// `slack` times the vector's length does not count.
  Vec3 deflect(Vec3 v, float slack = 1e-6F) const;

 private:
  List<Vec3, 8> normals_;
};

}  // namespace troupe::detail
