#include "physics/walking/planes.hpp"

#include "core/wide_vector.hpp"

namespace troupe::detail {

void Planes::add(Vec3 normal) {
  if (normals_.full()) normals_.removeAt(0);
  normals_.push_back(normal);
}

Vec3 Planes::deflect(Vec3 v, float slack) const {
  const Vector wanted = wide(v);
  const double least = -slack * length(wanted);
  const auto isFree = [&](Vector way) {
    return std::ranges::all_of(normals_, [&](Vec3 normal) { return dot(way, wide(normal)) >= least; });
  };
  if (isFree(wanted)) return v;

  // Each candidate is a projection, so the longest is the nearest.
  Vector best{};
  const auto consider = [&](Vector way) {
    if (dot(way, way) > dot(best, best) && isFree(way)) best = way;
  };
  for (const Vec3* first = normals_.begin(); first != normals_.end(); ++first) {
    const Vector face = normalized(wide(*first));
    consider(wanted - face * dot(wanted, face));
    for (const Vec3* second = normals_.begin(); second != first; ++second) {
      const Vector crease = normalized(cross(face, wide(*second)));
      consider(crease * dot(wanted, crease));
    }
  }
  return narrow(best);
}

}  // namespace troupe::detail
