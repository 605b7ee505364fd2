#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

Material withinLimits(const Material& material) {
  return {.mass = limited(material.mass, 1e-3F, 1e6F),
          .friction = limited(material.friction, 0, 100),
          .restitution = limited(material.restitution, 0, 1),
          .gravityScale = limited(material.gravityScale, -1e3F, 1e3F),
          .linearDamping = limited(material.linearDamping, 0, 1e6F),
          .angularDamping = limited(material.angularDamping, 0, 1e6F),
          .maxFallSpeed = limited(material.maxFallSpeed, 0, maxSpeed),
          .speedScale = limited(material.speedScale, 0, 1e3F)};
}

bool isPlausible(const ContactPoint& point) {
  const float farthest = 4 * maxSize;
  return std::abs(lengthSquared(point.normal) - 1) < 0.1F && std::abs(point.distance) < farthest &&
         std::max(lengthSquared(point.onFirst), lengthSquared(point.onSecond)) < farthest * farthest &&
         point.impulse >= 0 && point.impulse <= maxImpulse;
}

}  // namespace

Shape withinLimits(const Shape& shape) {
  const auto size = [](float value) { return limited(std::abs(value), minSize, maxSize); };
  const Vec3 half = shape.halfExtents;
  switch (shape.kind) {
    case ShapeKind::box: return {.kind = shape.kind, .halfExtents = {size(half.x), size(half.y), size(half.z)}};
    case ShapeKind::capsule:
      return {.kind = shape.kind, .radius = size(shape.radius), .halfHeight = size(shape.halfHeight)};
    default: return {.kind = ShapeKind::sphere, .radius = size(shape.radius)};
  }
}

Body withinLimits(Body body) {
  body.shape = withinLimits(body.shape);
  body.material = withinLimits(body.material);
  Motion& motion = body.motion;
  const bool moves = body.kind != BodyKind::fixed;
  motion.pose.rotation = normalized(motion.pose.rotation);
  motion.velocity = moves ? limited(motion.velocity, maxSpeed) : Vec3{};
  motion.angularVelocity = moves ? limited(motion.angularVelocity, maxSpin) : Vec3{};
  motion.restSteps = std::max(motion.restSteps, Motion::asleep);
  return body;
}

bool isPlausible(const Contact& contact) {
  return contact.first.actor < contact.second.actor && contact.count >= 1 && contact.count <= contact.points.size() &&
         std::ranges::all_of(pointsOf(contact), [](const ContactPoint& point) { return isPlausible(point); });
}

}  // namespace troupe::detail
