#pragma once

#include <algorithm>
#include <cstdint>
#include <troupe/core/vector.hpp>

/// The few lines that the actors of the standard scene run in each step. Troupe's hooks and the peers share them.
namespace rules {

using troupe::Vec3;

inline constexpr float gravity = 9.81F;
inline constexpr float fullEnergy = 100;

inline void integrate(Vec3& position, Vec3 velocity, float dt) { position += velocity * dt; }

inline void fall(Vec3& position, Vec3& velocity, float dt) {
  velocity.y -= gravity * dt;
  integrate(position, velocity, dt);
}

inline void bounce(Vec3& position, Vec3& velocity, float dt) {
  fall(position, velocity, dt);
  if (position.y < 0) velocity.y = std::abs(velocity.y);
}

inline void spring(Vec3& position, Vec3& velocity, float stiffness, float dt) {
  velocity -= position * (stiffness * dt);
  integrate(position, velocity, dt);
}

inline void countDown(float& left, std::int32_t& rings, float period, float dt) {
  left -= dt;
  const bool due = left <= 0;
  left += due ? period : 0;
  rings += due ? 1 : 0;
}

inline void regenerate(float& energy, float rate, float dt) { energy = std::min(energy + rate * dt, fullEnergy); }

}  // namespace rules
