#include "physics/integration.hpp"

#include <troupe/core/math.hpp>

#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

/// How deep a swept body ends in its obstacle. Boxes need some depth to get a contact, and a body that slides along a
/// floor must not be stopped by it.
constexpr float skin = 0.02F;

std::optional<float> timeOfImpact(const Body& body, Vec3 move, const StoredBody& obstacle) {
  const float inner = innerRadius(body.shape);
  const float depth = std::min(skin, inner / 4);
  // A body that is that deep already has a contact, and must be free to slide and tumble. Only its middle is held back.
  const bool sunk = overlap(Solid{shrunk(body.shape, depth / 2), body.motion.pose}, obstacle.solid());
  const Shape core = sunk ? Shape{.radius = inner / 2} : shrunk(body.shape, depth);
  const auto meeting = cast({core, body.motion.pose}, move, obstacle.solid(), Inside::mayLeave);
  return meeting ? std::optional(meeting->fraction) : std::nullopt;
}

/// The part of a move that comes before any obstacle. After that, the body goes along with the obstacle.
Vec3 unobstructed(const StoredBody& body, Vec3 move, const BodyStore& bodies, float dt) {
  const Bounds path = swept(body.bounds, move);
  std::pair<float, BodyKey> first{1, {}};
  Vec3 result = move;
  bodies.nearObstacles(path, [&](BodySlot slot) {
    const StoredBody& obstacle = bodies[slot];
    if (!interact(body, obstacle) || !overlap(path, bodies.pathOf(obstacle))) return;
    const Vec3 carried = obstacle.motion.velocity * dt;
    const std::optional<float> fraction = timeOfImpact(body, move - carried, obstacle);
    if (fraction && std::pair(*fraction, obstacle.key) < first) {
      first = {*fraction, obstacle.key};
      result = lerp(carried, move, *fraction);
    }
  });
  return result;
}

Quat turned(Quat rotation, Vec3 turn) {
  const float angle = length(turn);
  if (angle == 0) return rotation;
  const Vec3 axis = turn * (math::sin(angle / 2) / angle);
  return normalized(Quat{axis.x, axis.y, axis.z, math::cos(angle / 2)} * rotation);
}

}  // namespace

void damp(StoredBody& body, float dt) {
  Motion& motion = body.motion;
  motion.velocity = limited(motion.velocity / (1 + body.material.linearDamping * dt), maxSpeed);
  motion.velocity.y = std::max(motion.velocity.y, 0 - body.material.maxFallSpeed);
  motion.angularVelocity = limited(motion.angularVelocity / (1 + body.material.angularDamping * dt), maxSpin);
}

void advance(StoredBody& body, const BodyStore& bodies, float dt) {
  Pose& pose = body.motion.pose;
  const Vec3 move = (body.motion.velocity * body.material.speedScale + body.push) * dt;
  pose.position += length(move) > innerRadius(body.shape) ? unobstructed(body, move, bodies, dt) : move;
  pose.rotation = turned(pose.rotation, (body.motion.angularVelocity + body.turn) * dt);
}

}  // namespace troupe::detail
