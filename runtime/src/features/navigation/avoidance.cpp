#include "features/navigation/avoidance.hpp"

namespace troupe::detail {

Vector avoiding(Vector way, std::span<const Passer> others) {
  constexpr double elbowRoom = 0.4;  // The gap within which it makes way.
  constexpr double passingRoom = 0.15;
  Vector result = way;
  for (const Passer& other : others) {
    const double distance = length(other.offset);
    const double gap = distance - other.radii;
    if (gap >= heededGap) continue;
    const Vector toward = distance > 1e-6 ? other.offset * (1 / distance) : way;
    const double ahead = dot(toward, way);
    const double aside = turnFrom(way, other.offset);
    // Two who meet head on both step to their right.
    const double facing = dot(other.heading, way);
    const double sight = facing < -0.3 ? heededGap : heededGap / 2;
    if (ahead > 0 && facing < 0.3 && std::abs(aside) < other.radii + passingRoom)
      result = result + leftOf(way) * ((aside < -0.02 ? 1.5 : -1.5) * std::clamp(1 - gap / sight, 0.0, 1.0));
    if (const double nearness = std::clamp(1 - gap / elbowRoom, 0.0, 1.0); other.goesFirst)
      result = result - toward * (nearness * (std::max(ahead, 0.0) + nearness));
  }
  return length(result) > 1 ? normalized(result) : result;
}

Vector keptOnGround(Vector way, const OpenGround& open, const Ground::Spot& from) {
  constexpr double stride = 0.3;
  const std::optional<Ground::Spot> next = open.nearest(from.point + way * stride, stride);
  return next ? level(next->point - from.point) * (1 / stride) : Vector{};
}

}  // namespace troupe::detail
