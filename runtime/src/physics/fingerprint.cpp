#include "physics/fingerprint.hpp"

#include <vector>

#include "core/hash.hpp"
#include "physics/collision/polyhedron.hpp"
#include "physics/contacts/contact.hpp"
#include "physics/dynamics.hpp"

namespace troupe::detail {

std::uint64_t physicsFingerprint() {
  std::vector<Vec3> points;
  points.reserve(40);
  for (int i = 0; i < 40; ++i)
    points.push_back(Quat::fromAxisAngle({1, static_cast<float>(i % 7), 2}, static_cast<float>(i * 47)) *
                     Vec3{1, 0, 0});
  const Polyhedron hull(points, {});
  const Solid box{{.kind = ShapeKind::box, .halfExtents = {0.5F, 0.5F, 0.5F}}};
  const Solid rock{box.shape, {}, &hull};
  const Solid ball{{.radius = 0.5F}};
  const Solid capsule{{.kind = ShapeKind::capsule, .radius = 0.3F, .halfHeight = 0.2F}};

  Lexicon lexicon;
  ContactTables contacts(lexicon);
  Dynamics dynamics(contacts, {0, -9.81F, 0}, 1.0F / 60);
  std::vector<BodySlot> slots;
  const auto add = [&](const Solid& solid, BodyKind kind, const Pose& pose) {
    const ActorId actor{slots.size() + 1};
    slots.push_back(
        dynamics.add({.family = actor, .kind = kind, .motion = {pose}}, std::array{Piece{{actor}, solid}}, true));
  };
  add({{.kind = ShapeKind::box, .halfExtents = {9, 0.5F, 9}}}, BodyKind::fixed, {});
  // A leaning tower of every kind of shape.
  for (const Solid& solid : {box, box, rock, ball, capsule, rock, rock}) {
    const auto level = static_cast<float>(slots.size());
    add(solid, BodyKind::dynamic, {{level / 20, level, level / 30}, Quat::fromYaw(level * 37)});
  }
  for (int step = 0; step < 30; ++step) dynamics.step();

  std::vector<Motion> motions;
  motions.reserve(slots.size());
  for (const BodySlot slot : slots) motions.push_back(dynamics.body(slot).motion);
  return hashOf(motions);
}

}  // namespace troupe::detail
