#pragma once

#include <map>
#include <vector>

#include "physics/dynamics.hpp"

namespace troupe::detail {

/// Drives a Dynamics as a world does: it keeps the contacts between steps, and moves the kinematic bodies.
class Scene {
 public:
  static constexpr float dt = 1.0F / 60;
  static constexpr Vec3 earth{0, -9.81F, 0};

  explicit Scene(Vec3 gravity = earth) : dynamics(gravity, dt) {}

  /// Spawns the body, as a new actor unless it names one.
  BodyKey add(Body body) {
    if (!body.key.actor) body.key.actor = {++lastActor};
    slots[body.key] = dynamics.add(body, true);
    return body.key;
  }

  template <class F>
  void edit(BodyKey key, F change) {
    Body body = dynamics.body(slots.at(key));
    change(body);
    dynamics.update(slots.at(key), body, true);
  }

  void remove(BodyKey key) { dynamics.remove(slots.extract(key).mapped()); }

  void run(int steps) {
    for (int i = 0; i < steps; ++i) {
      dynamics.step(contacts);
      contacts.assign(dynamics.contacts().begin(), dynamics.contacts().end());
      impacts.insert(impacts.end(), dynamics.impacts().begin(), dynamics.impacts().end());
      for (const auto& [key, slot] : slots) {
        if (!isMovingPlatform(dynamics.body(slot))) continue;
        edit(key, [](Body& body) { body.motion.pose.position += body.motion.velocity * dt; });
      }
    }
  }

  static bool isMovingPlatform(const Body& body) {
    return body.kind == BodyKind::kinematic && body.motion.velocity != Vec3{};
  }

  const Motion& motion(BodyKey key) const { return dynamics.body(slots.at(key)).motion; }
  Vec3 position(BodyKey key) const { return motion(key).pose.position; }
  bool asleep(BodyKey key) const { return motion(key).restSteps == Motion::asleep; }

  Dynamics dynamics;
  std::map<BodyKey, BodySlot> slots;
  std::vector<Contact> contacts;
  std::vector<Impact> impacts;  ///< Of all steps so far.
  std::uint64_t lastActor = 0;
};

inline Body dynamicBody(const Shape& shape, Vec3 position, Vec3 velocity = {}) {
  return {.kind = BodyKind::dynamic, .shape = shape, .motion = {.pose = {position}, .velocity = velocity}};
}

inline Body block(Vec3 position, Vec3 velocity = {}) {
  return dynamicBody({.kind = ShapeKind::box, .halfExtents = {0.5F, 0.5F, 0.5F}}, position, velocity);
}

inline Body ball(Vec3 position, Vec3 velocity = {}) { return dynamicBody({.radius = 0.5F}, position, velocity); }

inline Body pill(Vec3 position, Vec3 velocity = {}) {
  return dynamicBody({.kind = ShapeKind::capsule, .radius = 0.3F, .halfHeight = 0.4F}, position, velocity);
}

inline Body wall(Vec3 position, Vec3 half) {
  return {.shape = {.kind = ShapeKind::box, .halfExtents = half}, .motion = {.pose = {position}}};
}

/// Its top is at height 0.
inline Body ground(float half = 50) { return wall({0, -0.5F, 0}, {half, 0.5F, half}); }

inline Body platform(Vec3 position, Vec3 half, Vec3 velocity) {
  Body body = wall(position, half);
  body.kind = BodyKind::kinematic;
  body.motion.velocity = velocity;
  return body;
}

}  // namespace troupe::detail
