#include "features/navigation/ground.hpp"

#include <map>

#include "core/shared_pool.hpp"

namespace troupe::detail {
namespace {

constexpr double heightThatIsNoGap = 1;
constexpr std::size_t mostCornersOfAFan = 8;

using Fan = std::vector<std::uint32_t>;

/// Whether a triangle goes on with a fan, and leaves it convex.
bool continues(const Fan& fan, const std::array<std::uint32_t, 3>& triangle, std::span<const Vec3> vertices) {
  if (fan.size() == mostCornersOfAFan || triangle[0] != fan.front() || triangle[1] != fan.back()) return false;
  const auto turnAt = [&](std::uint32_t before, std::uint32_t at, std::uint32_t after) {
    return turnFrom(wide(vertices[at]) - wide(vertices[before]), wide(vertices[after]) - wide(vertices[at]));
  };
  const double sense = turnAt(fan[0], fan[1], fan[2]);
  return sense * turnAt(fan[fan.size() - 2], fan.back(), triangle[2]) > 0 &&
         sense * turnAt(fan.back(), triangle[2], fan[0]) > 0 && sense * turnAt(triangle[2], fan[0], fan[1]) > 0;
}

std::vector<Fan> fansOf(const Collider& mesh) {
  std::vector<Fan> fans;
  for (const auto& triangle : mesh.triangles) {
    if (!fans.empty() && continues(fans.back(), triangle, mesh.vertices)) {
      fans.back().push_back(triangle[2]);
    } else {
      fans.emplace_back(triangle.begin(), triangle.end());
    }
  }
  return fans;
}

}  // namespace

std::shared_ptr<const Ground> Ground::of(const BakedCollider& baked) {
  static SharedPool<Ground> pool;
  return pool.share(baked.digest(), [&] { return std::unique_ptr<const Ground>(new Ground(baked.source())); });
}

Ground::Ground(const Collider& mesh) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::pair<Index, std::size_t>> unmatched;
  std::vector<Bounds> bounds;
  for (Fan& fan : fansOf(mesh)) {
    const auto corner = [&](std::size_t at) { return wide(mesh.vertices[fan[at % fan.size()]]); };
    const auto index = static_cast<Index>(polygons_.size());
    Polygon& polygon = polygons_.emplace_back();
    polygon.isDoorway = turnFrom(corner(1) - corner(0), corner(2) - corner(0)) < 0;
    if (polygon.isDoorway) std::ranges::reverse(fan);
    bounds.push_back({mesh.vertices[fan[0]], mesh.vertices[fan[0]]});
    for (std::size_t at = 0; at < fan.size(); ++at) {
      polygon.edges.push_back({corner(at), corner(at + 1)});
      polygon.centre = polygon.centre + corner(at) * (1.0 / static_cast<double>(fan.size()));
      bounds.back() = merged(bounds.back(), {mesh.vertices[fan[at]], mesh.vertices[fan[at]]});
      const auto [twin, isFirst] = unmatched.try_emplace(std::minmax(fan[at], fan[(at + 1) % fan.size()]), index, at);
      if (isFirst) continue;
      polygon.edges.back().beyond = twin->second.first;
      polygons_[twin->second.first].edges[twin->second.second].beyond = index;
      unmatched.erase(twin);
    }
  }
  tree_.assign(static_cast<Index>(size()), [&](Index index) { return widened(bounds[index], 0.001F); });
}

double Ground::leastGap(const Bounds& bounds, Vector point) {
  const Vector nearest = wide(nearestIn(bounds, narrow(point)));
  return levelDistance(nearest, point) + std::max(std::abs(nearest.y - point.y) - heightThatIsNoGap, 0.0);
}

Ground::Spot Ground::spotOn(Index polygon, Vector point) const {
  // Inside, the height is that of the nearest edges, each weighing the more the nearer it is.
  bool isInside = true;
  Vector nearest = polygons_[polygon].centre;
  double least = INFINITY;
  double heights = 0;
  double weights = 0;
  for (const Edge& edge : polygons_[polygon].edges) {
    isInside = isInside && turnFrom(edge.to - edge.from, point - edge.from) >= 0;
    const Vector onEdge = nearestOnSegment(edge.from, edge.to, point);
    const double distance = levelDistance(onEdge, point);
    if (distance < least) std::tie(least, nearest) = std::pair(distance, onEdge);
    heights += onEdge.y / (distance + 1e-6);
    weights += 1 / (distance + 1e-6);
  }
  if (isInside) nearest = {point.x, heights / weights, point.z};
  return {polygon, nearest, (isInside ? 0 : least) + std::max(std::abs(nearest.y - point.y) - heightThatIsNoGap, 0.0)};
}

}  // namespace troupe::detail
