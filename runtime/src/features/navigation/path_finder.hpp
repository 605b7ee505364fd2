#pragma once

#include <functional>

#include "features/navigation/ground.hpp"

namespace troupe::detail {

/// Some ground, with its doors as they are now.
struct OpenGround {
  const Ground* ground = nullptr;
  double reach = 0;  ///< How far beside the ground a goal may be. The ground keeps a walker's radius from walls.
  std::function<bool(const Ground::Polygon&)> isShut;

  bool isOpen(Ground::Index polygon) const {
    return polygon != Ground::none && !((*ground)[polygon].isDoorway && isShut((*ground)[polygon]));
  }
  std::optional<Ground::Spot> nearest(Vector point, double range) const {
    return ground->nearest(point, range, [&](Ground::Index polygon) { return isOpen(polygon); });
  }
  /// Whether a straight walk stays on it, up to `slack` metres from its end.
  bool leadsStraight(const Ground::Spot& from, Vector to, double slack) const;
};

/// Finds short paths with A*. It keeps nothing from one search to the next but its memory.
class PathFinder {
 public:
  struct Route {
    std::span<const Vector> corners;  ///< After the start. They last until the next search.
    bool complete = false;            ///< Otherwise it ends as near to the goal as it can.
  };

  Route find(const OpenGround& open, const Ground::Spot& from, Vector goal);

 private:
  struct Node {
    std::uint64_t search = 0;  ///< The last that reached it.
    bool isDone = false;
    double cost = 0;
    Vector entry;
    Ground::Index parent = Ground::none;
    const Ground::Edge* through = nullptr;  ///< The parent's.
  };
  using Candidate = std::pair<double, Ground::Index>;

  /// Returns the goal's polygon or, if that cannot be reached, the one that comes nearest.
  Ground::Index search(const OpenGround& open, const Ground::Spot& from, const Ground::Spot& to);
  void pullString(Vector from, Vector to);

  std::uint64_t searches_ = 0;
  std::vector<Node> nodes_;
  std::vector<Candidate> candidates_;
  std::vector<Ground::Edge> portals_;
  std::vector<Vector> corners_;
};

}  // namespace troupe::detail
