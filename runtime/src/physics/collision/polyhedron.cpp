#include "physics/collision/polyhedron.hpp"

#include "core/hash.hpp"
#include "physics/limits.hpp"

namespace troupe::detail {

Polyhedron::Polyhedron(std::span<const Vec3> vertices, std::span<const Triangle> triangles)
    : cornersPerPart_(triangles.empty() ? vertices.size() : 3) {
  const Bounds whole = boundsAround(vertices);
  centre_ = (whole.min + whole.max) / 2;
  halfExtents_ = maxOf(maxOf(whole.max - centre_, centre_ - whole.min), {minSize, minSize, minSize});

  if (triangles.empty()) corners_.assign(vertices.begin(), vertices.end());
  for (const Triangle& triangle : triangles) {
    for (const std::uint32_t index : triangle) corners_.push_back(vertices[index]);
  }
  for (Vec3& corner : corners_) {
    const Vec3 offset = corner - centre_;
    corner = {offset.x / halfExtents_.x, offset.y / halfExtents_.y, offset.z / halfExtents_.z};
  }
  digest_ = hashOf(corners_) + cornersPerPart_;
  for (std::uint32_t part = 0; part < corners_.size() / cornersPerPart_; ++part) {
    tree_.insert(boundsAround(cornersOf(part)), part);
  }
}

}  // namespace troupe::detail
