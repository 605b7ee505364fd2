#pragma once

#include <compare>
#include <troupe/core/ids.hpp>
#include <troupe/core/name.hpp>

#include "physics/collision/solid.hpp"

// The plain data that goes in and out of a physics step.
namespace troupe::detail {

/// Names one shape of one actor. It orders them, and so makes every result independent of how they are stored.
struct BodyKey {
  ActorId actor;
  NameId shape{};

  auto operator<=>(const BodyKey&) const = default;
};

/// Shapes that are this far apart no longer touch.
inline constexpr float contactRange = 0.02F;

/// A character gives way to dynamic bodies as an upright body of its mass would, but something else moves it.
enum class BodyKind : std::uint32_t { fixed, kinematic, dynamic, character };

/// Some of the world's axes, with one bit for each.
enum class AxisSet : std::uint32_t { none, x, y, xy, z, xz, yz, xyz };

/// What a body has done since it began to be nearly still.
struct Lull {
  Vec3 velocity;  ///< As it began.
  Vec3 move;
  Vec3 turn;
};

/// What a step changes of a dynamic body. A kinematic body starts the step at `pose` and moves at these velocities.
struct Motion {
  Pose pose;
  Vec3 velocity;               ///< Of its centre of mass.
  Vec3 angularVelocity;        ///< Radians a second.
  std::int32_t restSteps = 0;  ///< For how long it has been nearly still, or `asleep`.
  Lull lull;

  static constexpr std::int32_t asleep = -1;
};

/// What a step makes of a body that gives way.
struct Outcome {
  Vec3 velocity;
  Vec3 angularVelocity;
  Vec3 move;  ///< Of its centre of mass.
  Vec3 turn;  ///< Along the axis, and as long as the angle.
};

/// What pushes a dynamic body through one step.
struct Load {
  Vec3 force;
  Vec3 torque;  ///< About its centre of mass.
};

/// How a body that is not fixed or kinematic answers to forces.
struct Material {
  float mass = 1;
  float gravityScale = 1;
  float linearDamping = 0;
  float angularDamping = 0;
  float maxFallSpeed = 1e4F;
  float speedScale = 1;  ///< Of how far its velocity carries it.
  AxisSet lockPosition = AxisSet::none;
  AxisSet lockRotation = AxisSet::none;
  std::uint32_t hasCentre = 0;  ///< If not, its centre of mass is that of its volume.
  Vec3 centre;
};

/// Some pieces that move as one.
struct Body {
  ActorId family;  ///< Bodies of one family pass through each other.
  BodyKind kind = BodyKind::fixed;
  Material material;
  Vec3 walked;  ///< Of a character: the part of its velocity that has carried it through this step already.
  Motion motion;
  Load load;
};

struct Surface {
  float friction = 0.5F;
  float restitution = 0;
  float rollingResistance = 0;
  std::uint32_t reportHits = 1;
};

/// One blocking shape of a body, already scaled.
struct Piece {
  BodyKey key;
  Solid solid;  ///< In the body's own space. Its polyhedron must exist whenever a step runs.
  Filter filter;
  Surface surface;
};

static_assert(sizeof(BodyKey) == sizeof(ActorId) + sizeof(NameId));

/// Two actors that touch, and did not in the step before.
struct Impact {
  ActorId first;  ///< The lower id.
  ActorId second;
  Vec3 point;
  Vec3 normal;  ///< Toward the first.
  float impulse = 0;
  bool firstReports = true;
  bool secondReports = true;
};

/// What dynamic bodies did to a character in one step.
struct Shove {
  ActorId character;
  Vec3 move;
  Vec3 velocity;  ///< To be added to its own.
};

}  // namespace troupe::detail
