#pragma once

#include <array>

#include "physics/body.hpp"

// A wheel as it goes in and out of a physics step. Angles are in radians.
namespace troupe::detail {

/// What a wheel's settings say. It has no padding.
struct WheelRules {
  Pose mount;  ///< In its body's space: its hub at rest, with +Y up and +Z ahead.
  float radius = 0;
  float travel = 0;    ///< Up and down from there.
  float restLoad = 0;  ///< The force of its spring there.
  float stiffness = 0;
  float damping = 0;
  float grip = 0;
  float steering = 0;  ///< About +Y.
  float motorSpeed = 0;
  float motorForce = 0;
  float brakeForce = 0;
  std::uint32_t locked = 0;
};

/// What one step of a wheel hands to the next.
struct WheelMemory {
  bool holds = false;  ///< Whether it found ground within its reach.
  float lift = 0;      ///< Of its hub above the place of rest, as a share of its travel.
  float angle = 0;     ///< About its axle.
  float speed = 0;     ///< Of its rim.
  float slip = 0;      ///< The speed with which its tyre slides over the ground.
  Vec3 force;          ///< Of the ground on it in the last sub-step: to its left, up and ahead.
};

struct Wheel {
  BodyKey key;                  ///< Its actor is a dynamic body.
  std::array<BodyKey, 2> ends;  ///< A piece of that body, and the one that it last stood on.
  WheelRules rules;
  WheelMemory memory;
};

/// What a step made of a wheel whose body was awake.
struct WheelOutcome {
  BodyKey key;
  BodyKey ground;
  WheelMemory memory;
};

}  // namespace troupe::detail
