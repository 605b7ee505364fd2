// A projectile in a closed room full of things.
#include "games/yard/projectile.hpp"
#include "games/yard/restoring.hpp"

namespace troupe::test {
namespace {

constexpr float cageReach = 4;

/// Thin walls over a bumpy floor of triangles. A platform may sweep the room and go through its walls.
Level randomCage(Rng rng, bool withMovers) {
  const auto place = [&] { return rng.inBox({-3, 1, -3}, {3, 3, 3}); };
  Level level{.actors = {prop("floor")},
              .assets = {{terrain("floor", 10, [&](int, int) { return rng.uniform(0.0F, 0.8F); })}}};
  for (const Vec3 side : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}, Vec3{0, 1, 0}})
    level.actors.push_back(block("", side * (cageReach + 0.001F), Vec3{9, 9, 9} - side * side * 8.999F));
  const float radius = rng.chance(0.3F) ? 0.001F : rng.uniform(0.02F, 0.15F);
  const Vec3 velocity = rng.inBox({-1, -1, -1}, {1, 1, 1}) * (rng.chance(0.3F) ? 300.0F : 8.0F);
  level.actors.push_back(Bouncer{place(), velocity, rng.uniform(0.0F, 1.0F), rng.chance(0.8F) ? 1.0F : 0.0F, radius});
  if (!withMovers) return level;
  const Value path = Value::list({rng.inBox({-3, -4, -3}, {3, -2, 3}), rng.inBox({-3, 1, -3}, {3, 3, 3})});
  level.actors.push_back(placed("Platform", "", {0, 2, 0}, Value::map({{"points", path}, {"spin", 40}, {"speed", 4}})));
  for (const char* body : {"Crate", "Ball"}) level.actors.push_back(placed(body, "", place()));
  return level;
}

TEST_F(Projectile, PassesNoFixedSurfaceEvenWhenCrushedAgainstIt) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    world.reset();
    world.load(randomCage(Rng(seed), seed % 2 == 0));
    for (int step = 0; step < 400; ++step) {
      world.step();
      const Vec3 place = at("shot");
      ASSERT_TRUE(place.y > 0 && std::max({std::abs(place.x), place.y, std::abs(place.z)}) < cageReach)
          << "seed " << seed << ", step " << step << ": " << toJson(place);
    }
  }
}

TEST_F(Projectile, MovesAtTheVelocityThatItReportsInAnyStepWithoutAHit) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    world.reset();
    world.load(randomCage(Rng(seed), false));
    for (int step = 0; step < 400; ++step) {
      const Vec3 before = at("shot");
      world.step();
      if (std::ranges::count(world.events(), Name("hit"), &Event::kind) > 0) continue;
      // In the step in which it lands too softly for a hit, it has that last fall to make.
      ASSERT_THAT((at("shot") - before) * 60, isNear(velocity(), 0.5F + gravity / 60)) << seed << ", step " << step;
    }
  }
}

TEST(RandomCage, RestoreAtAnyStepContinuesExactly) {
  for (std::uint64_t seed = 0; seed < 4; ++seed)
    expectRestoresToContinue(randomCage(Rng(seed), true), 200, seed, [](World& world, std::uint64_t) { world.step(); });
}

}  // namespace
}  // namespace troupe::test
