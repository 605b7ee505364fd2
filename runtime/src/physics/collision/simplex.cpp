#include "physics/collision/simplex.hpp"

namespace troupe::detail {

TROUPE_FLATTEN bool Simplex::add(const Corner& corner) {
  if (count_ == corners_.size()) return false;
  const Simplex old = *this;
  bool nearer = false;
  // Each bit chooses one of the old corners.
  for (unsigned chosen = 0; chosen < 1U << old.count_; ++chosen) {
    Simplex part;
    part.corners_[0] = corner;
    for (std::size_t i = 0; i < old.count_; ++i) {
      if ((chosen >> i & 1U) != 0) part.corners_[part.count_++] = old.corners_[i];
    }
    if (part.mix() && dot(part.nearest(), part.nearest()) < dot(nearest(), nearest())) {
      *this = part;
      nearer = true;
    }
  }
  return nearer;
}

/// Finds the point nearest to zero in the line, plane or space of the corners. Returns whether it lies between them.
bool Simplex::mix() {
  const Corner& base = corners_[0];
  const Vector p = base.difference;
  const auto edge = [&](std::size_t i) { return corners_[i].difference - p; };
  std::array<double, 4> weights{};
  double whole = 1;
  mixture_ = base;
  if (count_ == 2) {
    whole = dot(edge(1), edge(1));
    weights[1] = -dot(p, edge(1));
    mixture_.difference = p + edge(1) * (weights[1] / whole);
  } else if (count_ == 3) {
    const Vector normal = cross(edge(1), edge(2));
    whole = dot(normal, normal);
    weights = {0, dot(cross(edge(2), p), normal), dot(cross(p, edge(1)), normal)};
    mixture_.difference = normal * (dot(p, normal) / whole);
  } else if (count_ == 4) {
    whole = dot(edge(1), cross(edge(2), edge(3)));
    weights = {0, dot(p, cross(edge(3), edge(2))), dot(p, cross(edge(1), edge(3))), dot(p, cross(edge(2), edge(1)))};
    mixture_.difference = {};
    // In a flat one, the weights are nothing but rounding.
    if (std::abs(whole) <= 1e-12 * length(edge(1)) * length(edge(2)) * length(edge(3))) return false;
  }
  double sum = 0;
  for (std::size_t i = 1; i < count_; ++i) {
    const double weight = weights[i] / whole;
    if (!(weight >= 0)) return false;
    sum += weight;
    mixture_.onSecond = mixture_.onSecond + (corners_[i].onSecond - base.onSecond) * weight;
  }
  return sum <= 1;
}

}  // namespace troupe::detail
