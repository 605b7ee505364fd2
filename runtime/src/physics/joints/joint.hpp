#pragma once

#include <array>
#include <troupe/core/containers.hpp>

#include "physics/body.hpp"

// A joint as it goes in and out of a physics step. Angles are in radians.
namespace troupe::detail {

enum class JointKind : std::uint32_t { ball, hinge, slider, fixed, distance };

/// In place of a limit or a strength that a joint does not have.
inline constexpr float unlimited = 1e30F;

struct Interval {
  float min = -unlimited;
  float max = unlimited;
};

/// What a joint's settings say. It has no padding.
struct JointRules {
  JointKind kind = JointKind::ball;
  Interval limits;  ///< Of a ball joint, on the angle between the axes of its two frames.
  Interval twistLimits;
  float motorSpeed = 0;
  float motorForce = 0;
  float springTarget = 0;
  float springStiffness = 0;
  float springDamping = 0;
  float breakForce = unlimited;
  float breakTorque = unlimited;
  std::uint32_t collide = 0;
};

/// Whether it has a motor or a spring.
inline bool isPowered(const JointRules& rules) {
  return rules.motorForce > 0 || rules.springStiffness > 0 || rules.springDamping > 0;
}

/// What one step of a joint hands to the next.
struct JointMemory {
  static constexpr std::size_t mostRows = 15;

  bool holds = false;               ///< Whether both of its ends were there.
  float angle = 0;                  ///< About its axis. It counts whole turns.
  float distance = 0;               ///< Along its axis; of a distance joint, how much longer it has become.
  Vec3 force;                       ///< On the first body, as the mean of the step.
  Vec3 torque;                      ///< About the anchor.
  List<float, mostRows> rowForces;  ///< In the last sub-step, for the next step to start from.
};

struct Joint {
  BodyKey key;
  std::array<BodyKey, 2> ends;  ///< Pieces. If the second has no actor, it is the world.
  /// The anchor and the axis, which is +Y, in the space of each end. The two coincide as the joint is made, except that
  /// those of a distance joint are `length` apart.
  std::array<Pose, 2> frames;
  float length = 0;
  JointRules rules;
  JointMemory memory;
  bool enabled = true;  ///< If not, it is only listed.
};

/// What a step made of a joint whose bodies were awake.
struct JointOutcome {
  BodyKey key;
  JointMemory memory;
  bool broke = false;
};

}  // namespace troupe::detail
