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

/// Takes the first out in some direction, and from there sees a better one, a few times over.
Separation improvedWayOut(const Convex& first, const Convex& second, Vector direction) {
  Separation best = separateAlong(first, second, direction);
  for (int i = 0; i < 4; ++i) {
    Convex outside = first;
    outside.centre = first.centre + best.normal * (1e-4 - best.distance);
    const auto seen = separate(outside, second);
    if (!seen) break;
    const double distance = separateAlong(first, second, seen->normal).distance;
    const double gain = distance - best.distance;
    best = {seen->point, seen->normal, distance};
    if (!(gain > 1e-6)) break;
  }
  return best;
}

/// The inner part of a box or a hull, which is still apart from what the whole has sunk into a little.
Convex heartOf(Convex convex) {
  if (convex.radius > 0 || convex.triangle || convex.isSphere()) return convex;
  const Vector middle = convex.middle();
  convex.half = convex.half - Vector{1, 1, 1} * (std::min({convex.half.x, convex.half.y, convex.half.z}) / 2);
  convex.centre = convex.centre + (middle - convex.middle());
  return convex;
}

}  // namespace

Convex::Convex(const Shape& shape, const Pose& pose) : centre(wide(pose.position)), axes(axesOf(pose.rotation)) {
  if (shape.kind == ShapeKind::box) half = wide(shape.halfExtents);
  if (shape.kind == ShapeKind::capsule) half.y = shape.halfHeight;
  if (shape.kind != ShapeKind::box) radius = shape.radius;
}

Convex::Convex(const Solid& solid) : Convex(solid.shape, solid.pose) {
  if (solid.polyhedron != nullptr) hull = solid.polyhedron->hull();
}

Vector Convex::farthest(Vector direction) const {
  const Vector local = alongAxes(axes, direction) * half;
  if (hull != nullptr) return place(hull->at(hull->farthest(local)));
  if (triangle) return place(wide(std::ranges::max(*triangle, {}, [&](Vec3 at) { return dot(wide(at), local); })));
  return place({local.x < 0 ? -1.0 : 1.0, local.y < 0 ? -1.0 : 1.0, local.z < 0 ? -1.0 : 1.0});
}

double Convex::innerRadius() const {
  return radius + std::min({half.x, half.y, half.z}) * (hull != nullptr ? hull->innerRadius() : 1);
}

std::optional<Vector> Convex::faceToward(Vector point) const {
  if (!triangle) return std::nullopt;
  const auto& [a, b, c] = *triangle;
  const Vector base = place(wide(a));
  const Vector face = normalized(cross(place(wide(b)) - base, place(wide(c)) - base));
  if (dot(face, face) == 0) return std::nullopt;
  return dot(point - base, face) < 0 ? -face : face;
}

// The algorithm of Gilbert, Johnson and Keerthi.
std::optional<Separation> separate(const Convex& first, const Convex& second, double range) {
  if (first.isSphere() && second.hull == nullptr && !second.triangle) return separatePointFromBox(first, second);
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
    const double least = dot(nearest, next.difference);
    if (least > (range + first.radius + second.radius) * std::sqrt(squared)) break;
    if (squared - least <= squared * 1e-12 || !simplex.add(next)) break;
  }
  return acrossCores(first, second, simplex.onSecond(), simplex.nearest());
}

Separation separateAlong(const Convex& first, const Convex& second, Vector normal) {
  const Vector deepest = first.farthest(-normal) - normal * first.radius;
  const double distance = dot(deepest, normal) - second.reach(normal);
  return {deepest - normal * distance, normal, distance, false};
}

Separation separationOf(const Convex& first, const Convex& second, double range) {
  if (const auto apart = separate(first, second, range)) return *apart;
  if (const auto hearts = separate(heartOf(first), heartOf(second)))
    return improvedWayOut(first, second, hearts->normal);
  // Out through an edge of a triangle would be into its neighbour.
  if (const auto face = second.faceToward(first.middle())) return separateAlong(first, second, *face);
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
