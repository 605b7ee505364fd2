#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "physics/scene.hpp"
#include "physics/solver/contact_batches.hpp"

namespace troupe::detail {
namespace {

/// One step of a scene where bodies of all shapes and masses drop, shoot, sleep, ride a platform and vanish.
void play(Scene& scene, int step) {
  static const Polyhedron hills = terrain(6, 12, [](float x, float z) { return math::sin(x) * math::cos(z) / 3; });
  if (step == 0) {
    for (const float x : {-10.0F, 10.0F}) scene.add(wall({x, -0.5F, 0}, {10, 0.5F, 20}));
    scene.add(wall({8, 2, 0}, {0.01F, 2, 20}));
    scene.add(platform({-5, 0.3F, -4}, {2, 0.2F, 2}, {0.5F, 0, 0}));
    scene.add(fixedThing(solidOf(hills), {2, 0, -4}));
    for (int i = 0; i < 12; ++i)
      scene.add(block({static_cast<float>(i % 4 * 2 - 5), 1 + static_cast<float>(i % 3), 4}));
    scene.add(block({-5, 1, -4}));
  }
  if (step % 7 == 0) {
    Dice dice(step);
    const Vec3 place{static_cast<float>(step % 3) / 4, 3, step % 5 == 0 && step > 200 ? 4.0F : 0.0F};
    Thing thing = dice.thing(0.6F, place, step % 4 == 3 ? Vec3{300, -50, 0} : Vec3{});
    thing.material.mass = step % 6 == 0 ? dice.spanning(1, 500) : 1;
    thing.surface().restitution = step % 3 == 0 ? 0.6F : 0;
    thing.surface().rollingResistance = step % 2 == 0 ? 0.1F : 0;
    thing.motion.angularVelocity = {1, 2, 3};
    scene.add(thing);
  }
  if (step % 31 == 30) scene.remove(std::next(scene.entries.begin(), 10 + step % 9)->first);
  scene.impacts.clear();
  scene.run(1);
}

/// All that a step gave.
std::vector<std::byte> outcome(const Scene& scene) {
  std::vector<std::byte> bytes;
  const auto append = [&](const auto& value) {
    std::ranges::copy(std::as_bytes(std::span(&value, 1)), std::back_inserter(bytes));
  };
  for (const auto& [actor, entry] : scene.entries) append(scene.motion(actor));
  std::ranges::for_each(scene.contacts.awake, append);
  std::ranges::for_each(scene.contacts.resting, append);
  for (const Impact& impact : scene.impacts) {
    append(std::array{impact.first, impact.second});
    append(std::array{impact.point, impact.normal, Vec3{impact.impulse}});
  }
  return bytes;
}

struct Snapshot {
  std::vector<Thing> things;
  std::vector<Contact> awake;
  std::vector<Contact> resting;
  std::uint64_t lastActor;
};

Snapshot snapshotOf(const Scene& scene) {
  const auto& [awake, resting] = scene.contacts;
  Snapshot snapshot{{}, {awake.begin(), awake.end()}, {resting.begin(), resting.end()}, scene.lastActor};
  for (const auto& [actor, entry] : scene.entries) snapshot.things.push_back(scene.thing(actor));
  return snapshot;
}

void restore(Scene& scene, Snapshot snapshot, std::mt19937& random) {
  scene.contacts.awake.assign(snapshot.awake);
  scene.contacts.resting.assign(snapshot.resting);
  scene.dynamics.restored();
  scene.lastActor = snapshot.lastActor;

  std::ranges::shuffle(snapshot.things, random);
  auto stale = scene.entries;
  for (const Thing& thing : snapshot.things) {
    stale.erase(thing.family);
    scene.put(thing, false);
  }
  for (const auto& [actor, entry] : stale) scene.remove(actor);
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
  ASSERT_FALSE(snapshots[190].resting.empty());

  std::mt19937 random(1);
  for (int cut = steps - 6; cut > 0; --cut) {
    Scene fresh;
    for (Scene* scene : {&fresh, &used}) {
      restore(*scene, snapshots[cut], random);
      for (int step = cut; step < cut + 6; ++step) {
        play(*scene, step);
        ASSERT_TRUE(outcome(*scene) == expected[step]) << "cut at " << cut << ", step " << step;
      }
    }
  }
}

TEST(Determinism, EveryWidthOfVectorGivesTheSameBits) {
  for (const std::size_t width : supportedWidths()) {
    Scene narrowest(Scene::earth, 4);
    Scene wider(Scene::earth, width);
    for (int step = 0; step < 400; ++step) {
      play(narrowest, step);
      play(wider, step);
      ASSERT_TRUE(outcome(narrowest) == outcome(wider)) << width << " lanes, step " << step;
    }
  }
}

bool isFinite(const Scene& scene) {
  const auto hasNumbers = [](const Contact& contact) {
    const auto floats = std::bit_cast<std::array<float, sizeof(Contact) / sizeof(float)>>(contact);
    return std::ranges::all_of(std::span(floats).subspan(offsetof(Contact, pose) / sizeof(float)),
                               [](float x) { return std::isfinite(x); });
  };
  const auto hasPose = [&](BodySlot slot) {
    const Pose& pose = scene.dynamics.body(slot).motion.pose;
    return std::isfinite(length(pose.position)) && std::isfinite(pose.rotation.w);
  };
  return std::ranges::all_of(scene.contacts.awake, hasNumbers) &&
         std::ranges::all_of(scene.dynamics.changed(), hasPose);
}

TEST(Determinism, SillyBodiesAndEditedContactsLeaveAllStateFinite) {
  std::mt19937 random(2);
  const auto silly = [&] { return std::array{0.0F, -1.0F, 1e-30F, 3e38F, -3e38F, 1e6F, 0.5F}[random() % 7]; };
  const auto sillyVector = [&] { return Vec3{silly(), silly(), silly()}; };

  Scene scene;
  for (int step = 0; step < 600; ++step) {
    play(scene, step);
    ASSERT_TRUE(isFinite(scene)) << step;
    ASSERT_EQ(scene.contacts.findFault(), "") << step;

    const auto anyBody = std::next(scene.entries.begin(), static_cast<int>(random() % scene.entries.size()));
    scene.edit(anyBody->first, [&](Thing& thing) {
      Shape& shape = thing.pieces[0].solid.shape;
      if (step % 3 == 0) shape = {shape.kind, sillyVector(), silly(), silly()};
      if (step % 3 == 1) thing.material = {silly(), silly(), silly(), silly(), silly(), silly()};
      if (step % 5 == 1) thing.surface() = {silly(), silly(), silly()};
      if (step % 7 == 1) thing.load = {sillyVector(), sillyVector()};
      if (step % 9 == 2)
        thing.motion = {
            {thing.motion.pose.position, {silly(), 0, 0, silly()}}, sillyVector(), sillyVector(), INT32_MAX};
    });
    if (!scene.contacts.awake.empty()) {
      Contact& contact = scene.contacts.awake.edit(random() % scene.contacts.awake.size());
      const Contact sound = contact;
      contact.points[0] = {sillyVector(), silly(), silly()};
      (step % 2 == 0 ? contact.normal : contact.friction) = sillyVector();
      if (!scene.contacts.findFault().empty()) contact = sound;
    }
  }
}

}  // namespace
}  // namespace troupe::detail
