#include "physics/collision/manifold.hpp"

#include <algorithm>
#include <limits>

#include "physics/body.hpp"
#include "physics/collision/patch.hpp"

namespace troupe::detail {
namespace {

/// Cosines. A face that is turned farther away takes no part, and lines that are less in line cross in one point.
constexpr double leastFacing = 0.3;
constexpr double inLine = 0.998;

/// Calls `add(point, gap)` for the points of the first's core that face the second's.
template <class Add>
void forEachFacingPoint(const Convex& first, const Convex& second, Vector normal, bool isImpact, Add add) {
  if (first.isSphere() || second.isSphere()) return;
  Patch own(first, -normal);
  Patch other(second, normal);
  const double ownFacing = dot(own.normal(), normal);
  const double otherFacing = dot(other.normal(), normal);

  if (std::abs(otherFacing) >= std::max(std::abs(ownFacing), leastFacing)) {
    const auto addOver = [&](Patch& patch) {
      patch.cutTo(other, normal);
      for (const Vector at : patch.corners()) add(at, dot(at - other.corners()[0], other.normal()) / otherFacing);
    };
    addOver(own);
    if (first.hull == nullptr || !isImpact) return;
    // The face of a hull can be tiny beside the part of it that an impact brings down next.
    const Vector x = perpendicularTo(normal);
    const Vector y = cross(normal, x);
    for (const Vector aside : {x, y, -x, -y}) {
      Patch corner(first.farthest(aside * 0.5 - normal));
      addOver(corner);
    }
  } else if (std::abs(ownFacing) >= leastFacing) {
    other.cutTo(own, normal);
    for (const Vector at : other.corners()) {
      const double gap = dot(own.corners()[0] - at, own.normal()) / ownFacing;
      add(at + normal * gap, gap);
    }
  } else if (first.isCapsule() && second.isCapsule() && std::abs(dot(first.axes[1], second.axes[1])) > inLine) {
    const Vector line = second.axes[1];
    own.cut(other.corners()[0], line);
    own.cut(other.corners()[1], -line);
    for (const Vector at : own.corners()) {
      const Vector off = at - second.centre;
      add(at, dot(off - line * dot(off, line), normal));
    }
  }
}

}  // namespace

TROUPE_FLATTEN void addManifoldPoints(Convex first, const Convex& second, const Approach& approach,
                                      std::vector<ManifoldPoint>& points) {
  const Separation& way = approach.way;
  first.centre = first.centre + approach.lead;
  const double closed = -dot(approach.lead, way.normal);
  const std::size_t before = points.size();
  double least = std::numeric_limits<double>::infinity();
  const auto add = [&](Vector onSurface, double gap) {
    points.push_back({onSurface - first.centre, gap + closed});
    least = std::min(least, gap);
  };
  forEachFacingPoint(first, second, way.normal, approach.closing > contactRange, [&](Vector onCore, double gap) {
    add(onCore - way.normal * first.radius, gap - first.radius - second.radius);
  });
  if (least > way.distance + 1e-4 && (way.pointIsOnSecond || first.isSphere()))
    add(way.point + way.normal * way.distance, way.distance);
  // Points with wide gaps stay with the others, since an impact can swing them in.
  if (least > approach.range) points.resize(before);
}

TROUPE_FLATTEN void keepFourPoints(std::vector<ManifoldPoint>& points, Vector normal) {
  if (points.size() <= 1) return;
  std::iter_swap(points.begin(), std::ranges::min_element(points, {}, &ManifoldPoint::gap));
  const ManifoldPoint deepest = points[0];

  std::size_t kept = 1;
  // Returns whether there was a point whose measure is more than `least`. One with a wider gap counts for less.
  const auto keepBest = [&](double least, auto measure) {
    const auto worth = [&](const ManifoldPoint& point) {
      return measure(point.arm - deepest.arm) / (1 + (point.gap - deepest.gap) * 50);
    };
    const auto rest = std::span(points).subspan(kept);
    const auto best = std::ranges::max_element(rest, {}, worth);
    if (best == rest.end() || !(worth(*best) > least)) return false;
    std::swap(points[kept++], *best);
    return true;
  };
  if (keepBest(1e-10, [&](Vector off) { return dot(cross(off, normal), cross(off, normal)); })) {
    const Vector side = cross(points[1].arm - deepest.arm, normal);
    const double least = dot(side, side) * 1e-4;
    if (keepBest(least, [&](Vector off) { return std::abs(dot(off, side)); })) {
      // The fourth lies the farthest outside the triangle of the three.
      const Vector b = points[1].arm - deepest.arm;
      const Vector c = points[2].arm - deepest.arm;
      const Vector up = dot(cross(b, c), normal) < 0 ? -normal : normal;
      keepBest(least, [&](Vector off) {
        return std::max({dot(cross(off, b), up), dot(cross(off - b, c - b), up), dot(cross(c, off), up)});
      });
    }
  }
  points.resize(kept);
}

}  // namespace troupe::detail
