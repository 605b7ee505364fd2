#include "physics/collision/hull.hpp"

#include <LinearMath/btConvexHullComputer.h>

#include <algorithm>

#include "core/geometry.hpp"
#include "physics/collision/outline.hpp"

namespace troupe::detail {
namespace {

/// Up to so many corners, it is quickest to try them all.
constexpr std::size_t fewCorners = 12;
/// Corners this near to the plane of a face belong to it.
constexpr double flatness = 2e-5;

Bulk tetrahedron(const std::array<Vector, 4>& corners) {
  const auto& [a, b, c, d] = corners;
  Bulk bulk{std::abs(dot(b - a, cross(c - a, d - a))) / 6, (a + b + c + d) * 0.25};
  for (const Vector corner : corners) {
    const Vector out = corner - bulk.centre;
    auto& [x, y, z] = bulk.spread;
    bulk.spread = {x + out * (out.x / 20), y + out * (out.y / 20), z + out * (out.z / 20)};
  }
  return bulk;
}

}  // namespace

Hull::Hull(std::span<const Vec3> points) {
  btConvexHullComputer computer;
  computer.compute(&points[0].x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
  // Bullet rounds the points to a grid, so only its choice of them and its edges are used.
  for (int i = 0; i < computer.vertices.size(); ++i) corners_.push_back(points[computer.original_vertex_index[i]]);
  neighbours_.resize(corners_.size());
  for (int i = 0; i < computer.edges.size(); ++i)
    neighbours_[computer.edges[i].getSourceVertex()].push_back(computer.edges[i].getTargetVertex());

  std::vector<Polygon> polygons(computer.faces.size());
  for (int i = 0; i < computer.faces.size(); ++i) {
    const btConvexHullComputer::Edge* const first = &computer.edges[computer.faces[i]];
    for (const auto* edge = first; edge != first || polygons[i].empty(); edge = edge->getNextEdgeOfFace())
      polygons[i].push_back(edge->getTargetVertex());
  }
  findStarts();
  findFaces(polygons);
  measure(polygons);
}

TROUPE_FLATTEN Hull::Corner Hull::farthest(Vector direction) const {
  if (!starts_.empty()) return climb(starts_[cellOf(direction)], direction);
  const auto reach = [&](Vec3 corner) { return dot(wide(corner), direction); };
  return static_cast<Corner>(std::ranges::max_element(corners_, {}, reach) - corners_.begin());
}

Hull::Corner Hull::climb(Corner from, Vector direction) const {
  double reach = dot(at(from), direction);
  for (Corner best = from;; from = best) {
    for (const Corner next : neighbours_[from]) {
      const double further = dot(at(next), direction);
      best = further > reach ? next : best;
      reach = std::max(reach, further);
    }
    if (best == from) return best;
  }
}

std::size_t Hull::cellOf(Vector direction) const {
  const std::array along{direction.x, direction.y, direction.z, direction.x, direction.y};
  std::size_t axis = std::abs(along[1]) > std::abs(along[0]) ? 1 : 0;
  axis = std::abs(along[2]) > std::abs(along[axis]) ? 2 : axis;
  const double middle = static_cast<double>(cellsAcross_) / 2;
  const double scale = middle * 0.999999 / (std::abs(along[axis]) + 1e-300);
  const auto across = [&](std::size_t other) {
    return static_cast<std::size_t>(static_cast<int>(middle + along[other] * scale));
  };
  const std::size_t side = 2 * axis + (along[axis] < 0 ? 1 : 0);
  return (side * cellsAcross_ + across(axis + 1)) * cellsAcross_ + across(axis + 2);
}

void Hull::findStarts() {
  if (corners_.size() <= fewCorners) return;
  const auto cells = static_cast<std::size_t>(std::sqrt(static_cast<double>(corners_.size())));
  const auto middle = [&](std::size_t cell) {
    return static_cast<double>(2 * cell + 1) / static_cast<double>(cells) - 1;
  };
  std::vector<Corner> starts;
  for (std::size_t cell = 0; cell < 6 * cells * cells; ++cell) {
    const std::size_t side = cell / cells / cells;
    std::array along{side % 2 == 0 ? 1.0 : -1.0, middle(cell / cells % cells), middle(cell % cells)};
    std::ranges::rotate(along, along.end() - static_cast<std::ptrdiff_t>(side / 2));
    const Vector direction{along[0], along[1], along[2]};
    // From the far side, a climb could stick on a face that rounding has dented.
    starts.push_back(cell % cells == 0 ? farthest(direction) : climb(starts.back(), direction));
  }
  starts_ = std::move(starts);
  cellsAcross_ = cells;
}

/// Along its normal, and twice as long as its area.
Vector Hull::areaOf(const Polygon& polygon) const {
  Vector sum{};
  for (std::size_t i = 2; i < polygon.size(); ++i)
    sum = sum + cross(at(polygon[i - 1]) - at(polygon[0]), at(polygon[i]) - at(polygon[0]));
  return sum;
}

/// Bullet's grid breaks slanted faces up. The larger polygons take in those that lie in their planes.
void Hull::findFaces(std::vector<Polygon> polygons) {
  facesAt_.resize(corners_.size());
  std::ranges::stable_sort(polygons, std::greater{}, [&](const Polygon& polygon) { return length(areaOf(polygon)); });
  for (const Polygon& polygon : polygons) {
    const auto holdsAll = [&](std::uint32_t face) {
      return std::ranges::all_of(polygon,
                                 [&](Corner each) { return std::ranges::binary_search(facesAt_[each], face); });
    };
    const Corner simplest = std::ranges::min(polygon, {}, [&](Corner each) { return facesAt_[each].size(); });
    if (length(areaOf(polygon)) > 0 && std::ranges::none_of(facesAt_[simplest], holdsAll)) addFace(polygon);
  }
}

void Hull::addFace(const Polygon& polygon) {
  const auto index = static_cast<std::uint32_t>(faces_.size());
  const Vector normal = normalized(areaOf(polygon));
  Polygon members = polygon;
  for (const Corner corner : members) facesAt_[corner].push_back(index);
  std::vector<Vec3> points;
  while (points.size() < members.size()) {
    const Corner corner = members[points.size()];
    points.push_back(corners_[corner]);
    for (const Corner next : neighbours_[corner]) {
      const bool isMember = !facesAt_[next].empty() && facesAt_[next].back() == index;
      if (isMember || std::abs(dot(at(next) - at(polygon[0]), normal)) > flatness) continue;
      facesAt_[next].push_back(index);
      members.push_back(next);
    }
  }
  faces_.push_back({normal, outlineOf(std::move(points), normal, maxOutline)});
}

void Hull::measure(std::span<const Polygon> polygons) {
  for (const Polygon& polygon : polygons) {
    for (std::size_t i = 2; i < polygon.size(); ++i) {
      const Bulk part = tetrahedron({at(0), at(polygon[0]), at(polygon[i - 1]), at(polygon[i])});
      if (part.volume > 0) bulk_ = joined(bulk_, part);
    }
  }
  if (bulk_.volume < 1e-4) {
    Vector sum{};
    for (const Vec3 corner : corners_) sum = sum + wide(corner);
    bulk_ = {1e-4, sum * (1 / static_cast<double>(corners_.size())), stretchBy(Vector{1, 1, 1} * (1.0 / 3))};
    return;
  }
  innerRadius_ = 1;
  for (const Face& face : faces_)
    innerRadius_ = std::min(innerRadius_, std::abs(dot(wide(face.outline[0]) - bulk_.centre, face.normal)));
}

}  // namespace troupe::detail
