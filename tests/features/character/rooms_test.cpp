#include <map>

#include "games/yard/restoring.hpp"
#include "support/heap.hpp"

namespace troupe::test {
namespace {

constexpr int walkers = 3;
constexpr float roomRadius = 6;

/// A walled room with a bumpy floor of triangles, boxes and ramps, and characters that drop into it.
Level randomRoom(Rng rng, bool withMovers) {
  const auto place = [&](float height) { return Vec3{rng.uniform(-5.0F, 5.0F), height, rng.uniform(-5.0F, 5.0F)}; };
  Level level{.actors = {prop("floor")},
              .assets = {{terrain("floor", 14, [&](int, int) { return rng.uniform(0.0F, 0.7F); })}}};
  for (const Vec3 side : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
    level.actors.push_back(
        block("", side * (roomRadius + 0.01F), side.x != 0 ? Vec3{0.01F, 99, 9} : Vec3{9, 99, 0.01F}));
  }
  for (int i = 0; i < 12; ++i) {
    const Vec3 centre = place(rng.uniform(0.0F, 2.0F));
    const Vec3 half{rng.uniform(0.2F, 1.5F), rng.uniform(0.02F, 0.8F), rng.uniform(0.2F, 1.5F)};
    const Quat yaw = Quat::fromYaw(rng.uniform(0.0F, 360.0F));
    level.actors.push_back(
        block("", centre, half, yaw * Quat::fromAxisAngle({1, 0, 0}, i % 2 == 0 ? 0 : rng.uniform(0.0F, 80.0F))));
  }
  for (int i = 0; i < walkers; ++i) level.actors.push_back(placed("Walker", "", place(5 + 2 * static_cast<float>(i))));
  if (!withMovers) return level;
  for (const char* body : {"Crate", "Ball", "Crate"}) level.actors.push_back(placed(body, "", place(4)));
  level.actors.push_back(placed("Platform", "", {0, 1, 0},
                                Value::map({{"points", Value::list({place(2)})}, {"spin", 20}, {"wait", 0.2F}})));
  level.actors.push_back(placed("Shot", "", place(4), Value::map({{"bounces", 30}, {"gravityScale", 1}})));
  return level;
}

/// One step with wishes that depend on nothing but the seed and the step.
void wander(World& world, std::uint64_t seed) {
  const auto now = static_cast<std::uint64_t>(world.now().value);
  Rng rng(seed * 1000 + now / 25);
  world.edit([&](Context& ctx) {
    for (Actor walker : ctx.ofClass(*ctx.actorClass("Walker"))) {
      const Vec3 direction{rng.uniform(-1.0F, 1.0F), 0, rng.uniform(-1.0F, 1.0F)};
      const int mood = rng.integer(0, 9);
      walker.steer(mood == 0 ? Vec3{} : direction, mood > 5);
      if (mood % 4 == 1) walker.jump();
      if (mood == 2 && now % 25 == 0) walker.setVelocity(direction * 40 + Vec3{0, 3, 0});
    }
  });
  world.step();
}

TEST(RandomRoom, CharacterNeverEndsInsideAWallOrUnderTheFloor) {
  World world(makeGame());
  const SceneShape slimmer = SceneShape::capsule(0.35F - 0.005F, 0.55F);
  std::array<Actor, 4> buffer;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    world.reset();
    world.load(randomRoom(Rng(seed), false));
    for (int step = 0; step < 600; ++step) {
      wander(world, seed);
      for (const Actor walker : world.ofClass(*world.actorClass("Walker"))) {
        const Vec3 feet = walker.position();
        const auto inside = world.scene().overlap(slimmer, feet + Vec3{0, 0.9F, 0}, buffer, {.ignore = {walker}});
        ASSERT_TRUE(inside.empty() && feet.y > -0.005F && std::max(std::abs(feet.x), std::abs(feet.z)) < roomRadius)
            << "seed " << seed << ", step " << step << ": " << toJson(feet);
      }
    }
  }
}

TEST(RandomRoom, CharacterThatStaysInOnePlaceReportsNoSpeed) {
  World world(makeGame());
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    world.reset();
    world.load(randomRoom(Rng(seed), false));
    std::map<ActorId, std::pair<Vec3, int>> stays;
    for (int step = 0; step < 600; ++step) {
      wander(world, seed);
      for (const Actor walker : world.ofClass(*world.actorClass("Walker"))) {
        auto& [place, steps] = stays[walker.id()];
        steps = distance(std::exchange(place, walker.position()), walker.position()) < 1e-4F ? steps + 1 : 0;
        // One step's gain may be left.
        ASSERT_TRUE(steps < 3 || length(walker.velocity()) < 0.3F)
            << "seed " << seed << ", step " << step << ": " << toJson(walker.velocity());
      }
    }
  }
}

TEST(RandomRoom, RestoreAtAnyStepContinuesExactly) {
  for (std::uint64_t seed = 0; seed < 4; ++seed)
    expectRestoresToContinue(randomRoom(Rng(seed), true), 300, seed, wander);
}

TEST(RandomRoom, WarmStepAllocatesNothing) {
  World world(makeGame());
  world.load(randomRoom(Rng(1), true));
  wander(world, 1);
  Snapshot start;
  world.snapshot(start);
  for (int step = 0; step < 300; ++step) wander(world, 1);
  const std::size_t before = allocationCount();
  world.restore(start);
  for (int step = 0; step < 300; ++step) wander(world, 1);
  EXPECT_EQ(allocationCount(), before);
}

}  // namespace
}  // namespace troupe::test
