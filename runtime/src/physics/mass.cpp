#include "physics/mass.hpp"

#include <numbers>

#include "physics/collision/polyhedron.hpp"

namespace troupe::detail {
namespace {

/// Every moment of inertia gains this share of their sum. Floats could not solve for a needle whose own were less.
constexpr double leastInertia = 2e-5;

/// A tube between two half balls; a sphere has no tube.
Bulk roundBulk(double r, double h) {
  const double tube = h / (h + r * 2 / 3);
  const double across = (tube / 4 + (1 - tube) / 5) * r * r;
  const double along = tube * h * h / 3 + (1 - tube) * (r * r / 5 + h * h + 0.75 * h * r);
  return {std::numbers::pi * r * r * (2 * h + r * 4 / 3), {}, stretchBy({across, along, across})};
}

Bulk ownBulk(const Solid& solid) {
  if (solid.shape.kind != ShapeKind::box) return roundBulk(solid.shape.radius, solid.shape.halfHeight);
  const Bulk cube{8, {}, stretchBy(Vector{1, 1, 1} * (1.0 / 3))};
  const Vector half = wide(solid.shape.halfExtents);
  Bulk bulk = placed(solid.polyhedron != nullptr ? solid.polyhedron->convex().hull()->bulk() : cube, stretchBy(half));
  bulk.volume *= half.x * half.y * half.z;
  return bulk;
}

}  // namespace

Bulk bulkOf(const Material& material, std::span<const Piece> pieces) {
  Bulk whole;
  for (const Piece& piece : pieces) {
    const Pose& pose = piece.solid.pose;
    whole = joined(whole, placed(ownBulk(piece.solid), axesOf(pose.rotation), wide(pose.position)));
  }
  if (material.hasCentre != 0) whole.centre = wide(material.centre);
  return whole;
}

bool turnsAlike(const Bulk& bulk) {
  const auto& [x, y, z] = bulk.spread;
  return length(x - Vector{x.x, 0, 0}) + length(y - Vector{0, x.x, 0}) + length(z - Vector{0, 0, x.x}) < x.x * 1e-6;
}

Mobility<float> mobilityOf(const Material& material, const Bulk& bulk, Quat rotation) {
  const auto [x, y, z] = placed(bulk, axesOf(rotation)).spread;
  const double sum = (x.x + y.y + z.z) * (1 + 2 * leastInertia);
  // A locked axis is taken out of the inertia before that is inverted, and out of the inverse too.
  const Vector free = wide(freeOf(material.lockRotation));
  const Axes inertia{Vector{sum - x.x, -x.y * free.x * free.y, -x.z * free.x * free.z},
                     Vector{-x.y * free.x * free.y, sum - y.y, -y.z * free.y * free.z},
                     Vector{-x.z * free.x * free.z, -y.z * free.y * free.z, sum - z.z}};
  const double scale = 1 / (dot(inertia[0], cross(inertia[1], inertia[2])) * material.mass);
  const Vec3 a = narrow(cross(inertia[1], inertia[2]) * (scale * free.x));
  const Vec3 b = narrow(cross(inertia[2], inertia[0]) * (scale * free.y));
  const Vec3 c = narrow(cross(inertia[0], inertia[1]) * (scale * free.z));
  return {tripleOf(freeOf(material.lockPosition) / material.mass),
          {tripleOf(flushed(a, a.x * 1e-7F)), tripleOf(flushed(b, b.y * 1e-7F)), tripleOf(flushed(c, c.z * 1e-7F))}};
}

Vec3 spinAfterTurn(Vec3 spin, const Bulk& bulk, Quat from, Quat to) {
  const double whole = bulk.spread[0].x + bulk.spread[1].y + bulk.spread[2].z;
  const auto energyOf = [&](Vec3 own) {
    return whole * dot(wide(own), wide(own)) - dot(wide(own), alongAxes(bulk.spread, wide(own)));
  };
  const Vec3 own = inverse(from) * spin;
  return energyOf(inverse(to) * spin) > energyOf(own) * 1.0001 ? to * own : spin;
}

}  // namespace troupe::detail
