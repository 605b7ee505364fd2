#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "physics/scene.hpp"

namespace troupe::detail {
namespace {

/// One step of a scene where bodies of all shapes drop, shoot, sleep, ride a platform and vanish.
void play(Scene& scene, int step) {
  if (step == 0) {
    for (const float x : {-10.0F, 10.0F}) scene.add(wall({x, -0.5F, 0}, {10, 0.5F, 20}));
    scene.add(wall({8, 2, 0}, {0.01F, 2, 20}));
    scene.add(platform({-5, 0.3F, -4}, {2, 0.2F, 2}, {0.5F, 0, 0}));
    for (int i = 0; i < 12; ++i)
      scene.add(block({static_cast<float>(i % 4 * 2 - 5), 1 + static_cast<float>(i % 3), 4}));
    scene.add(block({-5, 1, -4}));
  }
  if (step % 7 == 0) {
    const Vec3 place{static_cast<float>(step % 3) / 4, 3, step % 5 == 0 && step > 200 ? 4.0F : 0.0F};
    Body body = std::array{block(place), ball(place), pill(place), ball(place, {300, -50, 0})}[step % 4];
    body.material.restitution = step % 3 == 0 ? 0.6F : 0;
    body.motion.angularVelocity = {1, 2, 3};
    scene.add(body);
  }
  if (step % 31 == 30) scene.remove(std::next(scene.slots.begin(), 10 + step % 9)->first);
  scene.impacts.clear();
  scene.run(1);
}

/// All that a step gave.
std::vector<std::byte> outcome(const Scene& scene) {
  std::vector<std::byte> bytes;
  const auto append = [&](const auto& value) {
    std::ranges::copy(std::as_bytes(std::span(&value, 1)), std::back_inserter(bytes));
  };
  for (const auto& [key, slot] : scene.slots) append(scene.dynamics.body(slot));
  for (const Contact& contact : scene.contacts) append(contact);
  for (const BodySlot slot : scene.dynamics.changed()) append(scene.dynamics.body(slot).key);
  for (const Impact& impact : scene.impacts) {
    append(std::array{impact.first, impact.second});
    append(std::array{impact.point, impact.normal, Vec3{impact.impulse}});
  }
  return bytes;
}

struct Snapshot {
  std::vector<Body> bodies;
  std::vector<Contact> contacts;
  std::uint64_t lastActor;
};

Snapshot snapshotOf(const Scene& scene) {
  Snapshot snapshot{.contacts = scene.contacts, .lastActor = scene.lastActor};
  for (const auto& [key, slot] : scene.slots) snapshot.bodies.push_back(scene.dynamics.body(slot));
  return snapshot;
}

void restore(Scene& scene, Snapshot snapshot, std::mt19937& random) {
  std::ranges::shuffle(snapshot.bodies, random);
  auto stale = std::exchange(scene.slots, {});
  for (const Body& body : snapshot.bodies) {
    if (const auto kept = stale.extract(body.key)) {
      scene.dynamics.update(scene.slots[body.key] = kept.mapped(), body, Scene::isMovingPlatform(body));
    } else {
      scene.slots[body.key] = scene.dynamics.add(body, Scene::isMovingPlatform(body));
    }
  }
  for (const auto& [key, slot] : stale) scene.dynamics.remove(slot);
  scene.contacts = snapshot.contacts;
  scene.lastActor = snapshot.lastActor;
}

TEST(Determinism, ARestoredSceneContinuesBitForBitWhateverCameBefore) {
  constexpr int steps = 400;
  std::vector<Snapshot> snapshots;
  std::vector<std::vector<std::byte>> expected;
  Scene used;
  for (int step = 0; step < steps; ++step) {
    snapshots.push_back(snapshotOf(used));
    play(used, step);
    expected.push_back(outcome(used));
  }
  ASSERT_TRUE(std::ranges::any_of(snapshots[190].bodies, [](const Body& b) { return b.motion.restSteps < 0; }));

  std::mt19937 random(1);
  for (int cut = steps - 12; cut > 0; cut -= 9) {
    Scene fresh;
    for (Scene* scene : {&fresh, &used}) {
      restore(*scene, snapshots[cut], random);
      for (int step = cut; step < cut + 12; ++step) {
        play(*scene, step);
        ASSERT_TRUE(outcome(*scene) == expected[step]) << "cut at " << cut << ", step " << step;
      }
    }
  }
}

TEST(Determinism, SillyBodiesAndEditedContactsLeaveEveryMotionFinite) {
  std::mt19937 random(2);
  const auto silly = [&] { return std::array{0.0F, -1.0F, 1e-30F, 3e38F, -3e38F, 1e6F, 0.5F}[random() % 7]; };
  const auto sillyVector = [&] { return Vec3{silly(), silly(), silly()}; };
  Scene scene;
  for (int step = 0; step < 300; ++step) {
    play(scene, step);
    const auto anyBody = std::next(scene.slots.begin(), static_cast<int>(random() % scene.slots.size()));
    scene.edit(anyBody->first, [&](Body& body) {
      if (step % 3 == 0) body.shape = {body.shape.kind, sillyVector(), silly(), silly()};
      if (step % 3 == 1) body.material = {silly(), silly(), silly(), silly(), silly(), silly()};
      if (step % 9 == 2)
        body.motion = {{body.motion.pose.position, {silly(), 0, 0, silly()}}, sillyVector(), sillyVector(), INT32_MAX};
    });
    if (!scene.contacts.empty()) {
      ContactPoint& point = scene.contacts[random() % scene.contacts.size()].points[0];
      point = {sillyVector(), sillyVector(), step % 2 == 0 ? point.normal : sillyVector(), silly(), silly()};
    }
    for (const BodySlot slot : scene.dynamics.changed()) {
      const Pose& pose = scene.dynamics.body(slot).motion.pose;
      ASSERT_TRUE(std::isfinite(length(pose.position)) && std::isfinite(pose.rotation.w)) << step;
    }
  }
}

}  // namespace
}  // namespace troupe::detail
