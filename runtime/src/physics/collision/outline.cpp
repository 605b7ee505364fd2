#include "physics/collision/outline.hpp"

#include <algorithm>

namespace troupe::detail {

// Andrew's monotone chain.
std::vector<Vec3> outlineOf(std::vector<Vec3> points, Vector normal, std::size_t most) {
  const auto bend = [&](Vec3 a, Vec3 b, Vec3 c) { return dot(cross(wide(b) - wide(a), wide(c) - wide(b)), normal); };
  const Vector along = perpendicularTo(normal);
  std::ranges::stable_sort(points, {}, [&, across = cross(normal, along)](Vec3 point) {
    return std::pair(dot(wide(point), along), dot(wide(point), across));
  });

  std::vector<Vec3> outline;
  for (int side = 0; side < 2; ++side) {
    const std::size_t first = outline.size();
    for (const Vec3 point : points) {
      while (outline.size() >= first + 2 && bend(outline.end()[-2], outline.back(), point) <= 0) outline.pop_back();
      outline.push_back(point);
    }
    outline.pop_back();
    std::ranges::reverse(points);
  }

  while (outline.size() > most) {
    const std::size_t count = outline.size();
    outline.erase(std::ranges::min_element(outline, {}, [&](const Vec3& corner) {
      const auto i = static_cast<std::size_t>(&corner - outline.data());
      return bend(outline[(i + count - 1) % count], corner, outline[(i + 1) % count]);
    }));
  }
  return outline;
}

}  // namespace troupe::detail
