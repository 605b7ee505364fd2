#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <troupe/core/ids.hpp>
#include <troupe/core/name.hpp>

#include "core/geometry.hpp"

// The plain data that goes in and out of a physics step. Bodies and contacts have no padding, so they can be hashed.
namespace troupe::detail {

/// What orders bodies, and so makes every result independent of how they are stored.
struct BodyKey {
  ActorId actor;
  NameId shape{};

  auto operator<=>(const BodyKey&) const = default;
};

enum class BodyKind : std::uint32_t { fixed, kinematic, dynamic };

/// What a step changes of a dynamic body. A kinematic body starts the step at `pose` and moves at these velocities.
struct Motion {
  Pose pose;
  Vec3 velocity;
  Vec3 angularVelocity;        ///< Radians a second.
  std::int32_t restSteps = 0;  ///< For how long it has been nearly still, or `asleep`.

  static constexpr std::int32_t asleep = -1;
};

struct Material {
  float mass = 1;
  float friction = 0.5F;
  float restitution = 0;
  float gravityScale = 1;
  float linearDamping = 0;
  float angularDamping = 0;
  float maxFallSpeed = 1e4F;
  float speedScale = 1;  ///< Of how far its velocity carries it.
};

/// One blocking shape, already scaled.
struct Body {
  BodyKey key;
  BodyKind kind = BodyKind::fixed;
  Shape shape;
  Filter filter;
  Material material;
  Motion motion;
  std::uint32_t reportHits = 1;
};

/// A contact's points last until they are this far apart, or have slid this far.
inline constexpr float contactRange = 0.02F;

struct ContactPoint {
  Vec3 onFirst;   ///< In the first body's own space.
  Vec3 onSecond;  ///< In the second body's own space.
  Vec3 normal;    ///< In world space, toward the first body.
  float distance = 0;
  float impulse = 0;
};

/// A pair of bodies that touch: all that one step hands to the next. Unused points are zero.
struct Contact {
  BodyKey first;  ///< The lesser key.
  BodyKey second;
  std::uint32_t count = 0;
  std::array<ContactPoint, 4> points{};
  float impulse = 0;  ///< The sum over its points, in the last step that the pair was awake.
};

/// The points that are in use.
inline std::span<ContactPoint> pointsOf(Contact& contact) { return {contact.points.data(), contact.count}; }
inline std::span<const ContactPoint> pointsOf(const Contact& contact) { return {contact.points.data(), contact.count}; }

static_assert(sizeof(BodyKey) == sizeof(ActorId) + sizeof(NameId));
static_assert(sizeof(Body) == sizeof(BodyKey) + sizeof(BodyKind) + sizeof(Shape) + sizeof(Filter) + sizeof(Material) +
                                  sizeof(Motion) + sizeof(Body::reportHits));
static_assert(sizeof(Contact) ==
              2 * sizeof(BodyKey) + sizeof(Contact::count) + sizeof(Contact::points) + sizeof(Contact::impulse));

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

}  // namespace troupe::detail
