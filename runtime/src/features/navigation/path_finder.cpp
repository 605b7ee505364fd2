#include "features/navigation/path_finder.hpp"

#include <utility>

namespace troupe::detail {
namespace {

constexpr double samePlace = 1e-3;

/// Where the shortest way from one point to another by way of an edge meets that edge.
Vector crossingOf(const Ground::Edge& edge, Vector from, Vector to) {
  const Vector along = level(edge.to - edge.from);
  const double before = std::abs(turnFrom(along, from - edge.from));
  const double after = std::abs(turnFrom(along, to - edge.from));
  return nearestOnSegment(edge.from, edge.to, before > 0 ? from + (to - from) * (before / (before + after)) : from);
}

}  // namespace

bool OpenGround::leadsStraight(const Ground::Spot& from, Vector to, double slack) const {
  const Vector way = level(to - from.point);
  const double enough = 1 - slack / std::max(length(way), slack);
  Ground::Index polygon = from.polygon;
  for (std::size_t crossed = 0; crossed < ground->size(); ++crossed) {
    double leaves = INFINITY;
    Ground::Index next = Ground::none;
    for (const Ground::Edge& edge : (*ground)[polygon].edges) {
      const Vector along = edge.to - edge.from;
      const double outward = -turnFrom(along, way);
      if (outward <= 1e-9) continue;
      const double share = turnFrom(along, from.point - edge.from) / outward;
      if (share < leaves) std::tie(leaves, next) = std::pair(share, edge.beyond);
    }
    if (leaves >= enough) return ground->spotOn(polygon, to).gap <= 2 * slack;  // Not on another floor.
    if (!isOpen(next)) break;
    polygon = next;
  }
  return false;
}

PathFinder::Route PathFinder::find(const OpenGround& open, const Ground::Spot& from, Vector goal) {
  const Ground::Spot to = open.nearest(goal, INFINITY).value_or(from);
  const Ground::Index last = search(open, from, to);
  portals_.clear();
  for (Ground::Index at = last; nodes_[at].through != nullptr; at = nodes_[at].parent)
    portals_.push_back(*nodes_[at].through);
  std::ranges::reverse(portals_);
  pullString(from.point, open.ground->spotOn(last, to.point).point);
  const bool complete = last == to.polygon && to.gap <= open.reach;
  if (complete) to.gap > samePlace ? corners_.push_back(goal) : void(corners_.back() = goal);
  return {corners_, complete};
}

Ground::Index PathFinder::search(const OpenGround& open, const Ground::Spot& from, const Ground::Spot& to) {
  const Ground& ground = *open.ground;
  nodes_.resize(std::max(nodes_.size(), ground.size()));
  nodes_[from.polygon] = {.search = ++searches_, .entry = from.point};
  candidates_.assign(1, {0, from.polygon});
  while (!candidates_.empty()) {
    std::ranges::pop_heap(candidates_, std::greater{});
    const Ground::Index polygon = candidates_.back().second;
    candidates_.pop_back();
    Node& node = nodes_[polygon];
    if (polygon == to.polygon) return polygon;
    if (std::exchange(node.isDone, true)) continue;
    for (const Ground::Edge& edge : ground[polygon].edges) {
      if (edge.beyond == Ground::none) continue;
      Node& next = nodes_[edge.beyond];
      if (next.search == searches_ && next.isDone) continue;
      const Vector entry = crossingOf(edge, node.entry, to.point);
      const double cost = node.cost + length(entry - node.entry);
      const double whole = cost + length(to.point - entry);
      if (next.search == searches_ && next.cost + length(to.point - next.entry) <= whole) continue;
      if (!open.isOpen(edge.beyond)) continue;
      next = {searches_, false, cost, entry, polygon, &edge};
      candidates_.emplace_back(whole, edge.beyond);
      std::ranges::push_heap(candidates_, std::greater{});
    }
  }
  Candidate nearest{INFINITY, from.polygon};
  for (Ground::Index polygon = 0; polygon < ground.size(); ++polygon) {
    if (nodes_[polygon].search == searches_)
      nearest = std::min(nearest, {ground.spotOn(polygon, to.point).gap, polygon});
  }
  return nearest.second;
}

/// The funnel algorithm: the two sides of the view through the portals narrow, until one crosses the other at a corner.
void PathFinder::pullString(Vector from, Vector to) {
  struct Side {
    Vector point;
    std::size_t portal;
  };
  corners_.clear();
  portals_.push_back({to, to});
  Vector apex = from;
  std::array<Side, 2> sides{{{apex, 0}, {apex, 0}}};  // Right, and left.
  const auto isApex = [&](Vector point) { return levelDistance(point, apex) < samePlace; };
  for (std::size_t index = 0; index < portals_.size(); ++index) {
    const Ground::Edge& portal = portals_[index];
    // One that the apex is on has been passed already.
    if (isApex(sides[0].point) && isApex(sides[1].point) && isApex(nearestOnSegment(portal.from, portal.to, apex)))
      continue;
    for (std::size_t side = 0; side < 2; ++side) {
      const Vector point = side == 0 ? portal.from : portal.to;
      const auto inward = [&](const Side& of) {
        return turnFrom(of.point - apex, point - apex) * (side == 0 ? 1 : -1);
      };
      if (!isApex(sides[side].point) && inward(sides[side]) < 0) continue;
      const Side other = sides[1 - side];
      if (isApex(sides[side].point) || isApex(other.point) || inward(other) <= 0) {
        sides[side] = {point, index};
        continue;
      }
      corners_.push_back(apex = other.point);
      sides = {other, other};
      index = other.portal;
      break;
    }
  }
  if (corners_.empty() || !isApex(to)) corners_.push_back(to);
}

}  // namespace troupe::detail
