#include "physics/collision/polyhedron.hpp"

#include "core/hash.hpp"
#include "physics/limits.hpp"

namespace troupe::detail {

Polyhedron::Polyhedron(std::span<const Vec3> vertices, std::span<const Triangle> triangles)
    : vertices_(vertices.begin(), vertices.end()), triangles_(triangles.begin(), triangles.end()) {
  const Bounds whole = boundsAround(vertices);
  centre_ = (whole.min + whole.max) / 2;
  halfExtents_ = maxOf(maxOf(whole.max - centre_, centre_ - whole.min), {minSize, minSize, minSize});
  for (Vec3& vertex : vertices_) {
    const Vec3 offset = vertex - centre_;
    vertex = {offset.x / halfExtents_.x, offset.y / halfExtents_.y, offset.z / halfExtents_.z};
  }
  digest_ = hashOf(std::array{hashOf(vertices_), hashOf(triangles_)});

  if (triangles.empty()) {
    hull_.emplace(vertices_);
  } else {
    tree_.assign(static_cast<std::uint32_t>(triangles.size()),
                 [&](std::uint32_t triangle) { return boundsAround(cornersOf(triangle)); });
  }
}

const Polyhedron& Polyhedron::convex() const {
  if (hull_) return *this;
  std::call_once(wrapping_->once,
                 [&] { wrapping_->hull = std::make_unique<Polyhedron>(vertices_, std::span<const Triangle>()); });
  return *wrapping_->hull;
}

}  // namespace troupe::detail
