#include "space/baked_collider.hpp"

#include "actors/limits.hpp"
#include "core/geometry.hpp"
#include "core/hash.hpp"
#include "core/shared_pool.hpp"

namespace troupe::detail {
namespace {

/// Without what its kind ignores, which must not reach the hash or physics.
Collider essenceOf(const Collider& given) {
  const Collider::Kind kind = given.kind;
  switch (kind) {
    case Collider::Kind::box: return {.kind = kind, .offset = given.offset, .halfExtents = given.halfExtents};
    case Collider::Kind::sphere: return {.kind = kind, .offset = given.offset, .radius = given.radius};
    case Collider::Kind::capsule:
      return {.kind = kind, .offset = given.offset, .radius = given.radius, .halfHeight = given.halfHeight};
    case Collider::Kind::convexHull: return {.kind = kind, .vertices = given.vertices};
    default: return {.kind = kind, .vertices = given.vertices, .triangles = given.triangles};
  }
}

std::string_view faultOfPolyhedron(const Collider& collider) {
  if (collider.vertices.empty()) return "has no vertices";
  if (!std::ranges::all_of(collider.vertices, isPlace)) return "has a vertex that is not within 1000000 m";
  if (collider.kind == Collider::Kind::convexHull) return {};
  if (collider.triangles.empty()) return "has no triangles";
  const auto fits = [&](const auto& triangle) { return std::ranges::max(triangle) < collider.vertices.size(); };
  return std::ranges::all_of(collider.triangles, fits) ? "" : "has a triangle with a corner that is no vertex";
}

}  // namespace

std::string_view faultOf(const Collider& collider) {
  if (collider.kind > Collider::Kind::mesh) return "is of no known kind";
  if (collider.kind >= Collider::Kind::convexHull) return faultOfPolyhedron(collider);
  if (!isPlace(collider.offset)) return "has an offset that is not within 1000000 m";
  if (collider.kind == Collider::Kind::box)
    return isScale(collider.halfExtents) ? "" : "needs halfExtents of more than 0";
  if (!isPositive(collider.radius)) return "needs a radius of more than 0";
  return collider.kind == Collider::Kind::sphere || isAmount(collider.halfHeight) ? ""
                                                                                  : "needs a halfHeight of at least 0";
}

std::uint64_t digestOf(const Collider& collider) {
  const auto kind = static_cast<std::uint64_t>(collider.kind);
  if (collider.kind >= Collider::Kind::convexHull) {
    const std::uint64_t triangles = collider.kind == Collider::Kind::mesh ? hashOf(collider.triangles) : 0;
    return hashOf(std::array{kind, hashOf(collider.vertices), triangles});
  }
  const Collider used = essenceOf(collider);
  return hashOf(std::array{kind, hashOf(std::array{used.offset, used.halfExtents}),
                           hashOf(std::array{used.radius, used.halfHeight})});
}

std::shared_ptr<const BakedCollider> BakedCollider::of(const Collider& collider) {
  static SharedPool<BakedCollider> pool;
  const std::uint64_t digest = digestOf(collider);
  return pool.share(digest, [&] {
    return std::unique_ptr<BakedCollider>(faultOf(collider).empty() ? new BakedCollider(collider, digest) : nullptr);
  });
}

BakedCollider::BakedCollider(const Collider& collider, std::uint64_t digest)
    : source_(essenceOf(collider)), digest_(digest) {
  if (source_.vertices.empty()) {
    shape_ = {static_cast<ShapeKind>(source_.kind), source_.halfExtents, source_.radius, source_.halfHeight};
    centre_ = source_.offset;
  } else {
    const Polyhedron& polyhedron = polyhedron_.emplace(source_.vertices, source_.triangles);
    shape_ = {ShapeKind::box, polyhedron.halfExtents()};
    centre_ = polyhedron.centre();
  }
}

Solid BakedCollider::solidAt(const Transform& where) const {
  const Vec3 centre = carriedBy({where.position, where.rotation, absOf(where.scale)}, {centre_}).position;
  return {scaled(shape_, where.scale), {centre, where.rotation}, polyhedron_ ? &*polyhedron_ : nullptr};
}

}  // namespace troupe::detail
