// A character alone among fixed shapes.
#include "games/yard/character.hpp"

namespace troupe::test {
namespace {

TEST_F(Character, StandsWithItsFeetAtItsPosition) {
  start({flatGround()}, {3, 0, 4});
  run(60);
  EXPECT_EQ(at("hero"), (Vec3{3, 0, 4}));
  EXPECT_TRUE(hero().isGrounded());
  EXPECT_THAT(world.scene().raycast({3, 5, 4}, {3, 0, 4}).point, isNear({3, 1.8F, 4}));
}

TEST_F(Character, WalksAndSprintsAtItsSpeedsInAnyDirection) {
  start({flatGround()});
  walk({1, 5, 1}, 60);
  EXPECT_NEAR(speed(), walkSpeed, 1e-3);
  hero().steer({0, 0, 1}, true);
  run(60);
  EXPECT_NEAR(speed(), 6, 1e-3);
  walk({0.5F, 0, 0}, 60);
  EXPECT_NEAR(speed(), walkSpeed / 2, 1e-3);
}

TEST_F(Character, SpeedsUpAndSlowsDownAtItsRates) {
  start({flatGround()});
  walk({0, 0, 1}, 12);
  EXPECT_THAT(hero().velocity(), isNear({0, 0, 10 * 0.2F}));
  walk({}, 6);
  EXPECT_THAT(hero().velocity(), isNear({0, 0, 10 * 0.2F - 14 * 0.1F}));
}

TEST_F(Character, JumpPeaksWhereItsSpeedSaysAndOnlyFromTheGround) {
  start({flatGround()});
  float peak = 0;
  for (int step = 0; step < 60; ++step) {
    hero().jump();
    run();
    peak = std::max(peak, at("hero").y);
  }
  EXPECT_NEAR(peak, 6 * 6 / (2 * gravity), 0.005);
  run(60);
  EXPECT_THAT(at("hero"), isNear({}, 0.003F));
}

TEST_F(Character, CeilingEndsAJump) {
  start({flatGround(), block("roof", {0, 3, 0}, {5, 1, 5})});
  hero().jump();
  run(3);
  EXPECT_LE(at("hero").y, 2 - 1.8F + 1e-4F);
  EXPECT_LE(hero().velocity().y, 0);
}

TEST_F(Character, ClimbsAStepUpToItsStepHeight) {
  for (const float height : {0.05F, 0.2F, 0.35F, 0.4F, 0.41F, 0.45F}) {
    world.reset();
    start({flatGround(), block("step", {0, height / 2, 12}, {10, height / 2, 10})});
    walk({0, 0, 1}, 180);
    EXPECT_EQ(at("hero").z > 8, height <= 0.4F) << height;
    EXPECT_NEAR(at("hero").y, height <= 0.4F ? height : 0, 0.003) << height;
  }
}

TEST_F(Character, GoesUpAndDownStairsWithoutSlowingOrLeavingThem) {
  std::vector<LevelActor> stairs{flatGround()};
  for (int i = 1; i <= 40; ++i)
    stairs.push_back(block("", Vec3{0, 0, 21} + Vec3{0, 0.2F, 0.3F} * static_cast<float>(i), {5, 0.1F, 20}));
  start(stairs);
  walk({0, 0, 1}, 60);
  EXPECT_NEAR(speed(), walkSpeed, 0.01);
  hero().steer({0, 0, -1});
  for (int step = 0; step < 240; ++step) {
    run();
    ASSERT_TRUE(hero().isGrounded()) << step;
  }
  EXPECT_NEAR(at("hero").y, 0, 0.003);
}

TEST_F(Character, ClimbsASlopeUpToItsLimitAtItsLevelSpeed) {
  for (const float degrees : {30.0F, 45.0F, 47.0F, 60.0F}) {
    world.reset();
    start({flatGround(), ramp(degrees)});
    walk({0, 0, 1}, 120);
    EXPECT_NEAR(speed(), degrees <= 45 ? walkSpeed : 0, 0.01) << degrees;
    EXPECT_TRUE(degrees <= 45 ? at("hero").y > 2 : at("hero").y < 0.01F) << degrees;
  }
}

TEST_F(Character, CannotJumpUpASlopeThatIsTooSteep) {
  start({flatGround(), ramp(50)});
  hero().steer({0, 0, 1}, true);
  for (int step = 0; step < 600; ++step) {
    hero().jump();
    run();
    ASSERT_LT(at("hero").y, 6 * 6 / (2 * gravity) + 0.01F);
  }
}

TEST_F(Character, StandsStillOnASlopeAndSlidesDownOneThatIsTooSteep) {
  start({flatGround(), ramp(40)}, {0, 3, 6});
  run(60);
  const Vec3 landed = at("hero");
  run(600);
  EXPECT_EQ(at("hero"), landed);
  EXPECT_EQ(landed.z, 6);

  world.reset();
  start({flatGround(), ramp(55)}, {0, 5, 6});
  run(120);
  EXPECT_NEAR(at("hero").y, 0, 0.003);
}

TEST_F(Character, StandsBetweenTwoSteepSlopes) {
  start({ramp(60), block("other", {0, 0, 3}, {10, 0.01F, 20}, Quat::fromAxisAngle({1, 0, 0}, 60))}, {0, 4, 3.5F});
  run(120);
  EXPECT_TRUE(hero().isGrounded());
}

TEST_F(Character, SlidesAlongAWall) {
  start({flatGround(), block("wall", {0, 2, 3}, {50, 2, 1})});
  walk({1, 0, 1}, 240);
  EXPECT_NEAR(at("hero").z, 2 - radius, 1e-3);
  EXPECT_NEAR(speed(), walkSpeed / std::sqrt(2.0F), 0.01);
}

TEST_F(Character, FallsOffALedgeDeeperThanItsSnapDistance) {
  for (const float depth : {0.45F, 0.6F}) {
    world.reset();
    start({flatGround(), block("ledge", {0, depth / 2, 0}, {2, depth / 2, 2})}, {0, depth, 0});
    bool fell = false;
    for (int step = 0; step < 120; ++step) {
      walk({0, 0, 1}, 1);
      fell = fell || !hero().isGrounded();
    }
    EXPECT_EQ(fell, depth > 0.5F);
    EXPECT_NEAR(at("hero").y, 0, 0.003);
  }
}

TEST_F(Character, GetsOutOfWhatItStartsIn) {
  start({flatGround(), block("wall", {0, 2, 0}, {5, 2, 1}), placed("Walker", "buried", {20, -0.8F, 0})}, {0, 0, 0.5F});
  run();
  EXPECT_THAT(at("hero"), isNear({0, 0, 1 + radius}, 0.003F));
  EXPECT_THAT(at("buried"), isNear({20, 0, 0}, 0.003F));
}

}  // namespace
}  // namespace troupe::test
