#include "features/navigation/surfaces.hpp"

#include <troupe/core/math.hpp>

#include "physics/collision/polyhedron.hpp"

namespace troupe::detail {
namespace {

template <class Add>
void addBoxFaces(Add add) {
  const std::array<Vec3, 3> axes{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Vec3 u = axes[(axis + 1) % 3];
    const Vec3 v = axes[(axis + 2) % 3];
    for (const Vec3 centre : {axes[axis], -axes[axis]}) {
      add({centre - u - v, centre + u - v, centre + u + v});
      add({centre - u - v, centre + u + v, centre - u + v});
    }
  }
}

template <class Add>
void addCapsuleFacets(const Shape& shape, Add add) {
  constexpr int around = 16;
  constexpr int rings = 10;  // Five on each cap, the last of which is on its rim.
  const auto corner = [&](int ring, int side) {
    const bool isLower = ring >= rings / 2;
    const float down = math::radians(22.5F * static_cast<float>(isLower ? ring - 1 : ring));
    const Vec3 onRing =
        Quat::fromYaw(360.0F * static_cast<float>(side % around) / around) * Vec3{0, math::cos(down), math::sin(down)};
    return onRing * shape.radius + Vec3{0, isLower ? -shape.halfHeight : shape.halfHeight, 0};
  };
  for (int ring = 0; ring + 1 < rings; ++ring) {
    for (int side = 0; side < around; ++side) {
      add({corner(ring, side), corner(ring + 1, side), corner(ring + 1, side + 1)});
      add({corner(ring, side), corner(ring + 1, side + 1), corner(ring, side + 1)});
    }
  }
}

}  // namespace

void addSurface(const Solid& solid, const Bounds& bounds, std::vector<Vec3>& corners) {
  const bool isBox = solid.shape.kind == ShapeKind::box;
  const Vec3 stretch = isBox ? solid.shape.halfExtents : Vec3{1, 1, 1};
  const auto add = [&](Polyhedron::Corners triangle) {
    for (Vec3& corner : triangle) corner = solid.pose.position + solid.pose.rotation * (corner * stretch);
    if (overlap(boundsAround(triangle), bounds)) corners.insert(corners.end(), triangle.begin(), triangle.end());
  };
  if (solid.polyhedron != nullptr) return solid.polyhedron->forEachTriangle(add);
  isBox ? addBoxFaces(add) : addCapsuleFacets(solid.shape, add);
}

}  // namespace troupe::detail
