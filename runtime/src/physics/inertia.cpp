#include "physics/inertia.hpp"

namespace troupe::detail {

Vec3 inertiaOf(const Shape& shape) {
  if (shape.kind == ShapeKind::box) {
    const Vec3 squared = shape.halfExtents * shape.halfExtents;
    return Vec3{squared.y + squared.z, squared.x + squared.z, squared.x + squared.y} / 3;
  }
  // A tube between two half balls; a sphere has no tube.
  const float r = shape.radius;
  const float h = shape.halfHeight;
  const float tube = h / (h + r * 2 / 3);
  const float across = tube * (r * r / 4 + h * h / 3) + (1 - tube) * (0.4F * r * r + h * h + 0.75F * h * r);
  return {across, (tube * 0.5F + (1 - tube) * 0.4F) * r * r, across};
}

}  // namespace troupe::detail
