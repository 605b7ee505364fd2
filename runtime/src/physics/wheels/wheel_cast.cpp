#include "physics/wheels/wheel_cast.hpp"

#include "physics/basis.hpp"

namespace troupe::detail {
namespace {

/// Of a normal, along the suspension and along the axle. A wheel stands on nothing steeper, and on nothing beside it.
constexpr float leastUp = 0.5F;
constexpr float mostAside = 0.3F;

/// The way down a suspension.
struct Drop {
  Basis axes;
  Vec3 hub;
  float radius;
  float highest;  ///< The lifts at which it begins and ends.
  float lowest;

  /// A ball rolls over kerbs and gaps as a tyre does, but it is wider. Where that shows, a ray takes its place.
  std::optional<Footing> onto(const StoredPiece& piece, Vec3 shift) const {
    const Vec3 from = hub + shift + axes.y * highest;
    const float depth = highest - lowest;
    const auto ball = cast({{.radius = radius}, {from}}, axes.y * -depth, piece.inWorld(), Inside::mayLeave);
    if (!ball) return std::nullopt;
    if (dot(ball->normal, axes.y) > leastUp && std::abs(dot(ball->normal, axes.x)) < mostAside)
      return Footing{&piece, ball->normal, highest - ball->fraction * depth};
    const auto ray = cast({{}, {from}}, axes.y * -(depth + radius), piece.inWorld(), Inside::mayLeave);
    if (!ray || dot(ray->normal, axes.y) <= leastUp) return std::nullopt;
    return Footing{&piece, ray->normal, highest + radius - ray->fraction * (depth + radius)};
  }
};

void keepHigher(std::optional<Footing>& best, const std::optional<Footing>& found) {
  if (found && (!best || std::pair(best->lift, found->ground->key) < std::pair(found->lift, best->ground->key)))
    best = found;
}

}  // namespace

Pose hubOf(const WheelRules& rules, const StoredBody& body) {
  const auto& [position, rotation] = body.motion.pose;
  return {position + rotation * rules.mount.position,
          rotation * rules.mount.rotation * rotationBy({0, rules.steering, 0})};
}

std::optional<Footing> findFooting(const WheelRules& rules, const StoredPiece& chassis, const BodyStore& bodies) {
  const StoredBody& body = bodies[chassis.body];
  const Pose hub = hubOf(rules, body);
  const Basis axes(hub.rotation);
  const float fall = std::max(-dot(body.travel, axes.y), 0.0F);
  const Drop drop{axes, hub.position, rules.radius, rules.travel + rules.radius / 2,
                  -rules.travel - contactRange - fall};
  const auto shiftAgainst = [&](const StoredPiece& piece) {
    const Vec3 travel = body.travel - bodies[piece.body].travel;
    return travel - axes.y * dot(travel, axes.y);
  };
  const auto isFar = [&](Vec3 shift) { return length(shift) > rules.radius / 8; };

  const Bounds top = boundsOf({.radius = rules.radius}, {hub.position + axes.y * drop.highest});
  const Bounds reach = swept(swept(top, axes.y * (drop.lowest - drop.highest)), body.travel);
  std::optional<Footing> now;
  std::optional<Footing> next;  // Where the wheel will be as the step ends.
  const auto meet = [&](PieceSlot slot) {
    const StoredPiece& piece = bodies[slot];
    if (!overlap(reach, piece.reach) || bodies[piece.body].kind == BodyKind::character) return;
    if (!bodies.interact(chassis, piece)) return;
    keepHigher(now, drop.onto(piece, {}));
    if (const Vec3 shift = shiftAgainst(piece); isFar(shift)) keepHigher(next, drop.onto(piece, shift));
  };
  bodies.nearObstacles(reach, meet);
  bodies.nearDynamic(reach, meet);
  if (!next) return now;

  // The plane at the edge of a kerb would lift a fast wheel far higher than the kerb is. So the plane is tilted to go
  // through both places.
  const Vec3 shift = shiftAgainst(*next->ground);
  Footing footing = now.value_or(Footing{next->ground, next->normal, std::min(drop.lowest, next->lift)});
  const Vec3 way = normalized(shift + axes.y * (next->lift - footing.lift));
  const Vec3 normal = normalized(footing.normal - way * dot(footing.normal, way));
  if (dot(normal, axes.y) > leastUp) footing.normal = normal;
  return footing;
}

}  // namespace troupe::detail
