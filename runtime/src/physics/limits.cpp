#include "physics/limits.hpp"

#include "physics/mass.hpp"

namespace troupe::detail {

namespace {

Pose withinReach(const Pose& pose) { return {limited(pose.position, maxReach), normalized(pose.rotation)}; }
float asStrength(float value) { return limited(value, 0, maxForce); }

Interval inOrder(Interval range) {
  const auto bound = [](float value) {
    return std::abs(value) == unlimited ? value : limited(value, -maxSize, maxSize);
  };
  return {std::min(bound(range.min), bound(range.max)), std::max(bound(range.min), bound(range.max))};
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

Piece withinLimits(Piece piece) {
  auto& [shape, pose, polyhedron] = piece.solid;
  shape = withinLimits(shape);
  pose = withinReach(pose);
  Surface& surface = piece.surface;
  surface.friction = limited(surface.friction, 0, 100);
  surface.restitution = limited(surface.restitution, 0, 1);
  surface.rollingResistance = limited(surface.rollingResistance, 0, 100);
  return piece;
}

Material withinLimits(Material material) {
  material.mass = limited(material.mass, 1e-3F, 1e6F);
  material.gravityScale = limited(material.gravityScale, -1e3F, 1e3F);
  material.linearDamping = limited(material.linearDamping, 0, 1e6F);
  material.angularDamping = limited(material.angularDamping, 0, 1e6F);
  material.maxFallSpeed = limited(material.maxFallSpeed, 0, maxSpeed);
  material.speedScale = limited(material.speedScale, 0, 1e3F);
  material.centre = limited(material.centre, maxSize);
  return material;
}

Body withinLimits(Body body) {
  const Material& material = body.material = withinLimits(body.material);
  const bool moves = body.kind != BodyKind::fixed;
  Motion& motion = body.motion;
  motion.pose.rotation = normalized(motion.pose.rotation);
  motion.velocity = moves ? limited(motion.velocity, maxSpeed) * freeOf(material.lockPosition) : Vec3{};
  motion.angularVelocity = moves ? limited(motion.angularVelocity, maxSpin) * freeOf(material.lockRotation) : Vec3{};
  motion.restSteps = std::max(motion.restSteps, Motion::asleep);
  motion.lull = {limited(motion.lull.velocity, maxSpeed), limited(motion.lull.move, maxSize),
                 limited(motion.lull.turn, maxSize)};
  body.walked = limited(body.walked, maxSpeed);
  body.load = {limited(body.load.force, maxForce), limited(body.load.torque, maxForce)};
  return body;
}

Joint withinLimits(Joint joint) {
  for (Pose& frame : joint.frames) frame = withinReach(frame);
  joint.length = limited(joint.length, 0, maxReach);
  JointRules& rules = joint.rules;
  rules.limits = inOrder(rules.limits);
  rules.twistLimits = inOrder(rules.twistLimits);
  rules.motorSpeed = limited(rules.motorSpeed, -maxSpin, maxSpin);
  rules.springTarget = limited(rules.springTarget, -maxSize, maxSize);
  for (float* strength : {&rules.motorForce, &rules.springStiffness, &rules.springDamping})
    *strength = asStrength(*strength);
  joint.memory.angle = limited(joint.memory.angle, -maxReach, maxReach);
  for (float& force : joint.memory.rowForces) force = limited(force, -maxForce, maxForce);
  return joint;
}

Wheel withinLimits(Wheel wheel) {
  WheelRules& rules = wheel.rules;
  rules.mount = withinReach(rules.mount);
  rules.radius = limited(rules.radius, minSize, maxSize);
  rules.travel = limited(rules.travel, minSize, maxSize);
  rules.grip = limited(rules.grip, 0, 100);
  rules.steering = limited(rules.steering, -maxSpin, maxSpin);
  rules.motorSpeed = limited(rules.motorSpeed, -maxSpeed, maxSpeed);
  for (float* strength : {&rules.restLoad, &rules.stiffness, &rules.damping, &rules.motorForce, &rules.brakeForce})
    *strength = asStrength(*strength);
  wheel.memory.force = limited(wheel.memory.force, maxForce);
  wheel.memory.angle = limited(wheel.memory.angle, -maxSpin, maxSpin);
  wheel.memory.speed = limited(wheel.memory.speed, -maxSpeed, maxSpeed);
  return wheel;
}

}  // namespace troupe::detail
