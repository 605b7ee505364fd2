#include "physics/collision/convex.hpp"

#include "physics/collision/simplex.hpp"

namespace troupe::detail {
namespace {

constexpr double coresMeet = 1e-10;  ///< Metres.

/// `between` leads from a point of the second's core to the nearest of the first's.
std::optional<Separation> acrossCores(const Convex& first, const Convex& second, Vector onSecond, Vector between) {
  const double distance = length(between);
  if (!(distance > coresMeet)) return std::nullopt;
  const Vector normal = between * (1 / distance);
  return Separation{onSecond + normal * second.radius, normal, distance - first.radius - second.radius};
}

std::optional<Separation> separatePointFromBox(const Convex& point, const Convex& box) {
  const Vector local = alongAxes(box.axes, point.centre - box.centre);
  const Vector half = box.half;
  const Vector nearest{std::clamp(local.x, -half.x, half.x), std::clamp(local.y, -half.y, half.y),
                       std::clamp(local.z, -half.z, half.z)};
  return acrossCores(point, box, box.centre + fromAxes(box.axes, nearest), fromAxes(box.axes, local - nearest));
}

/// How the two are apart if only one direction counts.
Separation separateAlong(const Convex& first, const Convex& second, Vector normal) {
  const Vector deepest = first.farthest(-normal) - normal * first.radius;
  const double distance = dot(deepest - second.farthest(normal), normal) - second.radius;
  return {deepest - normal * distance, normal, distance};
}

/// Takes the first out in some direction, and from there sees a better one, a few times over.
Separation improvedWayOut(const Convex& first, const Convex& second, Vector direction) {
  Separation best = separateAlong(first, second, direction);
  for (int i = 0; i < 4; ++i) {
    Convex outside = first;
    outside.centre = first.centre + best.normal * (1e-3 - best.distance);
    const auto seen = separate(outside, second);
    const Separation next = seen ? separateAlong(first, second, seen->normal) : best;
    if (!(next.distance > best.distance)) break;
    best = next;
  }
  return best;
}

}  // namespace

Convex::Convex(const Shape& shape, const Pose& pose) : centre(wide(pose.position)), axes(axesOf(pose.rotation)) {
  if (shape.kind == ShapeKind::box) half = wide(shape.halfExtents);
  if (shape.kind == ShapeKind::capsule) half.y = shape.halfHeight;
  if (shape.kind != ShapeKind::box) radius = shape.radius;
}

Vector Convex::farthest(Vector direction) const {
  const Vector local = alongAxes(axes, direction) * half;
  if (corners.empty()) return place({local.x < 0 ? -1.0 : 1.0, local.y < 0 ? -1.0 : 1.0, local.z < 0 ? -1.0 : 1.0});
  return place(wide(std::ranges::max(corners, {}, [&](Vec3 corner) { return dot(wide(corner), local); })));
}

std::optional<Vector> Convex::faceToward(Vector point) const {
  if (corners.size() != 3) return std::nullopt;
  const Vector base = place(wide(corners[0]));
  const Vector face = normalized(cross(place(wide(corners[1])) - base, place(wide(corners[2])) - base));
  if (dot(face, face) == 0) return std::nullopt;
  return dot(point - base, face) < 0 ? -face : face;
}

// The algorithm of Gilbert, Johnson and Keerthi.
std::optional<Separation> separate(const Convex& first, const Convex& second) {
  if (first.corners.empty() && second.corners.empty() && dot(first.half, first.half) == 0) {
    return separatePointFromBox(first, second);
  }
  const auto cornerToward = [&](Vector direction) {
    const Vector onSecond = second.farthest(-direction);
    return Simplex::Corner{first.farthest(direction) - onSecond, onSecond};
  };
  Simplex simplex(cornerToward(second.centre - first.centre));
  for (int i = 0; i < 64; ++i) {
    const Vector nearest = simplex.nearest();
    const double squared = dot(nearest, nearest);
    if (squared <= coresMeet * coresMeet) break;
    const Simplex::Corner next = cornerToward(-nearest);
    if (squared - dot(nearest, next.difference) <= squared * 1e-12 || !simplex.add(next)) break;
  }
  return acrossCores(first, second, simplex.onSecond(), simplex.nearest());
}

Separation separationOf(const Convex& first, const Convex& second) {
  if (const auto apart = separate(first, second)) return *apart;
  // Out through an edge of a triangle would be into its neighbour.
  if (const auto face = second.faceToward(first.centre)) return separateAlong(first, second, *face);
  Separation best = separateAlong(first, second, {0, 1, 0});
  for (const Vector axis : second.axes) {
    for (const Vector direction : {axis, -axis}) {
      const Separation way = improvedWayOut(first, second, direction);
      if (way.distance > best.distance) best = way;
    }
  }
  return best;
}

}  // namespace troupe::detail
