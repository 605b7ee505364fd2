#include "physics/fingerprint.hpp"

#include <vector>

#include "core/hash.hpp"
#include "physics/dynamics.hpp"

namespace troupe::detail {

std::uint64_t physicsFingerprint() {
  const Shape box{.kind = ShapeKind::box, .halfExtents = {0.5F, 0.5F, 0.5F}};
  const Shape ball{.radius = 0.5F};
  const Shape capsule{.kind = ShapeKind::capsule, .radius = 0.3F, .halfHeight = 0.2F};
  Dynamics dynamics({0, -9.81F, 0}, 1.0F / 60);
  dynamics.add({.key = {ActorId{1}}, .shape = {.kind = ShapeKind::box, .halfExtents = {9, 0.5F, 9}}}, true);

  // A leaning tower in which each kind of shape meets each other.
  std::vector<BodySlot> slots;
  for (const Shape& shape : {box, box, ball, ball, capsule, capsule, box}) {
    const auto level = static_cast<float>(slots.size() + 1);
    const Pose pose{{level / 20, level, level / 30}, Quat::fromYaw(level * 37)};
    slots.push_back(dynamics.add({{ActorId{slots.size() + 2}}, BodyKind::dynamic, shape, {}, {}, {pose}}, true));
  }
  for (int step = 0; step < 30; ++step) dynamics.step(dynamics.contacts());

  std::vector<Motion> motions;
  motions.reserve(slots.size());
  for (const BodySlot slot : slots) motions.push_back(dynamics.body(slot).motion);
  return hashOf(motions);
}

}  // namespace troupe::detail
