#include "physics/collision/patch.hpp"

#include <algorithm>

namespace troupe::detail {

Patch::Patch(const Convex& solid, Vector direction) {
  if (solid.isBox()) {
    takeBoxFace(solid, alongAxes(solid.axes, direction));
  } else if (solid.hull != nullptr) {
    takeHullFace(solid, alongAxes(solid.axes, direction));
  } else if (solid.triangle) {
    for (const Vec3 corner : *solid.triangle) add(solid.place(wide(corner)));
    normal_ = normalized(cross(corners_[1] - corners_[0], corners_[2] - corners_[0]));
  } else {
    add(solid.place({0, 1, 0}));
    if (solid.isCapsule()) add(solid.place({0, -1, 0}));
  }
}

void Patch::takeBoxFace(const Convex& box, Vector local) {
  const std::array along{local.x, local.y, local.z};
  const auto axis = static_cast<std::size_t>(std::ranges::max_element(along, {}, [](double x) { return std::abs(x); }) -
                                             along.begin());
  const Axes spans{box.axes[0] * box.half.x, box.axes[1] * box.half.y, box.axes[2] * box.half.z};
  const Vector middle = box.centre + (along[axis] < 0 ? -spans[axis] : spans[axis]);
  const Vector u = spans[(axis + 1) % 3];
  const Vector v = spans[(axis + 2) % 3];
  for (const Vector corner : {middle + u + v, middle - u + v, middle - u - v, middle + u - v}) add(corner);
  normal_ = box.axes[axis];
}

void Patch::takeHullFace(const Convex& solid, Vector local) {
  const Hull& hull = *solid.hull;
  const Hull::Corner corner = hull.farthest(local * solid.half);
  if (hull.facesAt(corner).empty()) return add(solid.place(hull.at(corner)));

  const Vector squeeze{1 / solid.half.x, 1 / solid.half.y, 1 / solid.half.z};
  const auto normalOf = [&](std::uint32_t face) { return normalized(hull.face(face).normal * squeeze); };
  const std::uint32_t best =
      std::ranges::max(hull.facesAt(corner), {}, [&](std::uint32_t face) { return dot(normalOf(face), local); });
  for (const Vec3 point : hull.face(best).outline) add(solid.place(wide(point)));
  if (count_ >= 3) normal_ = fromAxes(solid.axes, normalOf(best));
}

// The algorithm of Sutherland and Hodgman.
void Patch::cut(Vector point, Vector normal) {
  std::array<double, std::tuple_size_v<Corners>> heights;
  std::size_t above = 0;
  for (std::size_t i = 0; i < count_; ++i) {
    heights[i] = dot(corners_[i] - point, normal);
    above += heights[i] > 0 ? 1 : 0;
  }
  if (above == 0) return;

  // Whether a corner stays is hard to predict, so each is written, and counted only if it does.
  std::array<Vector, 2 * std::tuple_size_v<Corners>> kept;
  std::size_t count = 0;
  for (std::size_t i = 0, last = count_ - 1; i < count_; last = i++) {
    const bool crosses = (heights[i] > 0) != (heights[last] > 0);
    kept[count] = corners_[last] + (corners_[i] - corners_[last]) * (heights[last] / (heights[last] - heights[i]));
    count += crosses ? 1 : 0;
    kept[count] = corners_[i];
    count += heights[i] > 0 ? 0 : 1;
  }
  count_ = std::min(count, corners_.size());
  std::copy_n(kept.begin(), count_, corners_.begin());
}

TROUPE_FLATTEN void Patch::cutTo(const Patch& polygon, Vector direction) {
  const std::span outline = polygon.corners();
  const bool isClockwise = dot(cross(outline[1] - outline[0], outline[2] - outline[1]), direction) < 0;
  Vector last = outline.back();
  for (const Vector corner : outline) {
    cut(corner, cross(corner - last, isClockwise ? -direction : direction));
    last = corner;
  }
}

}  // namespace troupe::detail
