// Bodies that bear each other.
#include <gtest/gtest.h>

#include "physics/scene.hpp"

namespace troupe::detail {
namespace {

TEST(Stacking, TwentyCubesStandWhileTheyAreKeptAwake) {
  Scene scene;
  scene.add(ground());
  ActorId top;
  for (int i = 0; i < 20; ++i) top = scene.add(block({0, 0.5F + static_cast<float>(i), 0}));
  for (int i = 0; i < 40; ++i) {
    scene.edit(top, [](Thing& /*thing*/) {});
    scene.run(30);
  }
  EXPECT_LT(length(scene.position(top) * Vec3{1, 0, 1}), 0.01);
  EXPECT_NEAR(scene.position(top).y, 19.5, 0.05);
}

TEST(Stacking, TenBlocksOfAnySizeStand) {
  for (const float half : {0.01F, 0.025F, 0.06F, 0.1F}) {
    Dice dice(1);
    Scene scene;
    scene.add(ground());
    ActorId top;
    for (int i = 0; i < 10; ++i) {
      const Vec3 place = Vec3{0, static_cast<float>(2 * i + 1), 0} + dice.within(0.1F) * Vec3{1, 0, 1};
      top = scene.add(dynamicThing(boxOf({half, half, half}), place * half));
    }
    scene.run(300);
    EXPECT_NEAR(scene.position(top).y / half, 19, 0.2) << half;
    EXPECT_TRUE(scene.asleep(top)) << half;
  }
}

TEST(Stacking, ACubeBearsAThousandTimesItsMassAndSleeps) {
  for (const float mass : {3.0F, 15.0F, 60.0F, 250.0F, 1000.0F}) {
    Scene scene;
    scene.add(ground());
    scene.add(block({0, 0.5F, 0}));
    const ActorId top = scene.add(weighing(mass, block({0.1F, 1.5F, 0.2F})));
    scene.run(600);
    EXPECT_LT(distance(scene.position(top), {0.1F, 1.5F, 0.2F}), 0.03) << mass;
    EXPECT_TRUE(scene.asleep(top)) << mass;
  }
}

TEST(Stacking, ACubeThatDropsOnOneAHundredTimesLighterStaysOnTop) {
  Dice dice(1);
  int stayed = 0;
  for (int drop = 0; drop < 20; ++drop) {
    Scene scene;
    scene.add(ground());
    scene.add(block({0, 0.5F, 0}));
    Thing heavy =
        weighing(100, block({dice.between(-0.25F, 0.25F), dice.between(1.6F, 3.5F), dice.between(-0.25F, 0.25F)}));
    heavy.motion.pose.rotation = Quat::fromYaw(dice.between(0, 90));
    const ActorId top = scene.add(heavy);
    scene.run(300);
    stayed += std::abs(scene.position(top).y - 1.5F) < 0.05F ? 1 : 0;
  }
  EXPECT_GE(stayed, 18);
}

TEST(Stacking, AHeapOf490CubesIsAsleepWithin15Seconds) {
  for (unsigned seed = 1; seed <= 2; ++seed) {
    Dice dice(seed);
    Scene scene;
    scene.add(ground());
    for (int i = 0; i < 490; ++i) {
      const auto [layer, place] = std::div(i, 49);
      const auto [row, column] = std::div(place, 7);
      const Vec3 onGrid{static_cast<float>(row), static_cast<float>(layer) + 1, static_cast<float>(column)};
      Thing cube = block((onGrid + Vec3{0.5F, 0, 0.5F} * static_cast<float>(layer % 2)) * 1.8F + dice.within(0.03F));
      cube.motion.pose.rotation = dice.rotation();
      scene.add(cube);
    }
    scene.run(900);
    EXPECT_TRUE(scene.dynamics.changed().empty()) << seed;
  }
}

TEST(Stacking, APlankBearsMoreCubesThanThereAreFirstColours) {
  Scene scene;
  scene.add(ground(200));
  scene.add(weighing(4, dynamicThing(boxOf({90, 0.25F, 1}), {0, 0.25F, 0})));
  std::vector<ActorId> cubes(80);
  for (std::size_t i = 0; i < cubes.size(); ++i) cubes[i] = scene.add(block({static_cast<float>(2 * i) - 79, 1, 0}));
  scene.run(200);
  for (const ActorId cube : cubes) EXPECT_NEAR(scene.position(cube).y, 1, 0.05);
}

TEST(Stacking, HullsAndCapsulesLieOnEachOtherAndSleep) {
  std::vector<Vec3> corners;
  for (const float y : {-0.5F, 0.5F}) {
    for (int i = 0; i < 200; ++i) corners.push_back(Quat::fromYaw(1.8F * static_cast<float>(i)) * Vec3{0.6F, y, 0});
  }
  const Polyhedron barrel(corners, {});
  Scene scene;
  scene.add(ground());
  for (int i = 0; i < 4; ++i)
    scene.add(dynamicThing(solidOf(barrel), {static_cast<float>(i) / 20, 0.55F + 1.1F * static_cast<float>(i), 0}));
  Thing lying = pill({0.15F, 4.8F, 0});
  lying.motion.pose.rotation = Quat::fromAxisAngle({1, 0, 0}, 90);
  lying.surface().rollingResistance = 0.05F;
  const ActorId top = scene.add(lying);
  scene.run(300);
  EXPECT_LT(distance(scene.position(top), {0.15F, 4.3F, 0}), 0.03);
  EXPECT_TRUE(scene.asleep(top));
}

}  // namespace
}  // namespace troupe::detail
