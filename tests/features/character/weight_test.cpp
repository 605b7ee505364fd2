// Characters have a mass: bodies push them, and they weigh on bodies.
#include <troupe/premade/player.gen.hpp>

#include "games/yard/yard.hpp"

namespace troupe::test {
namespace {

using Weight = Yard;

LevelActor crate(const char* name, Vec3 position, float mass) {
  return placed("Crate", name, position, Value::map({{"mass", mass}}));
}

TEST_F(Weight, ABodySharesItsMomentumWithACharacter) {
  for (const float mass : {20.0F, 80.0F, 1500.0F}) {
    world.reset();
    load({flatGround(), placed("Walker", "hero"),
          placed("Plank", "ram", {-5, 1, 0}, Value::map({{"mass", mass}, {"lockRotation", "xyz"}}))});
    actor("ram").setVelocity({20, 0, 0});
    while (actor("hero").velocity() == Vec3{}) run();
    EXPECT_NEAR(actor("hero").velocity().x, 20 * mass / (mass + 80), 0.2) << mass;
    EXPECT_NEAR(actor("ram").velocity().x, 20 * mass / (mass + 80), 0.2) << mass;
    for (int step = 0; step < 15; ++step) {
      EXPECT_GT(at("hero").x - at("ram").x, 4.3) << mass;
      EXPECT_TRUE(actor("hero").isGrounded());
      run();
    }
  }
}

TEST_F(Weight, ABodyDoesNotPushACharacterThroughAWall) {
  load({flatGround(), placed("Walker", "hero"), block("wall", {0, 2, 2}, {5, 2, 0.01F}),
        crate("ram", {0, 0.5F, -2}, 1500)});
  actor("ram").setVelocity({0, 0, 30});
  run(120);
  EXPECT_LT(at("hero").z, 2 - 0.34);
  EXPECT_LT(at("ram").z, at("hero").z - 0.75);
}

TEST_F(Weight, ACharactersFootingHoldsAgainstALightBody) {
  load({flatGround(), placed("Walker", "hero"), placed("Ball", "ball", {0, 0.5F, -2})});
  actor("ball").setVelocity({0, 0, 8});
  run(60);
  EXPECT_EQ(at("hero"), Vec3{});
  EXPECT_LT(at("ball").z, -0.8);
}

TEST_F(Weight, ASeesawTipsTowardTheGreaterMoment) {
  // The character's 80 kg are 2 m from the pivot, and the crate is 3 m from it on the other side.
  for (const float mass : {45.0F, 62.0F}) {
    world.reset();
    load({placed("Plank", "seesaw", {}, Value::map({{"lockPosition", "xyz"}, {"lockRotation", "xy"}})),
          placed("Walker", "hero", {2, 0.1F, 0}), crate("load", {-3, 0.6F, 0}, mass)});
    run(40);
    const float turning = (mass * 3 - 80 * 2) * gravity / (60 * 16 / 3.0F + 80 * 2 * 2 + mass * 3 * 3);
    EXPECT_NEAR(actor("seesaw").angularVelocity().z, turning * 40 / 60, 0.03) << mass;
    EXPECT_EQ(actor("hero").ground(), actor("seesaw"));
  }
}

TEST_F(Weight, ACharacterThatLandsOnABodyGivesItItsMomentum) {
  load({placed("Plank", "raft", {}, Value::map({{"mass", 240}})), placed("Walker", "hero", {0, 0.5F, 0})});
  actor("hero").setVelocity({0, -8, 0});
  run(12);
  EXPECT_NEAR(actor("raft").velocity().y, -8 * 80 / (80 + 240.0) - gravity * 12 / 60, 0.3);
}

TEST_F(Weight, ALightCrateBearsACharacterAndFallsAsleepUnderIt) {
  load({flatGround(), crate("crate", {0, 0.5F, 0}, 1), placed("Walker", "hero", {0.3F, 1.5F, 0.2F})});
  run(200);
  EXPECT_THAT(at("crate"), isNear({0, 0.5F, 0}, 0.02F));
  EXPECT_THAT(at("hero"), isNear({0.3F, 1, 0.2F}, 0.02F));
  for (int step = 0; step < 100; ++step) {
    run();
    ASSERT_EQ(actor("crate").velocity(), Vec3{});
  }
  actor("hero").jump();
  run(2);
  EXPECT_FALSE(actor("hero").ground());
}

LevelActor moving(const char* name, Vec3 position, Vec3 way) {
  return placed("Platform", name, position, Value::map({{"points", Value::list({way})}, {"mode", "once"}}));
}

TEST_F(Weight, ALiftRaisesACharacterWithACrateOnItsHead) {
  load({moving("lift", {0, -0.1F, 0}, {0, 9, 0}), placed("Walker", "hero"), crate("hat", {0, 2.3F, 0}, 10)});
  run(120);
  EXPECT_NEAR(at("hero").y, 4, 0.05);
  EXPECT_NEAR(at("hat").y, 6.3, 0.05);
}

TEST_F(Weight, AMovingWallPushesACharacterAndTheCrateBehindIt) {
  load({flatGround(), moving("wall", {-4, 1, 0}, {9, 0, 0}), placed("Walker", "hero"),
        crate("crate", {1, 0.5F, 0}, 10)});
  run(120);
  EXPECT_NEAR(at("hero").x, 3.35, 0.05);
  EXPECT_GT(at("crate").x, 4.15);
}

TEST_F(Weight, ACharacterPushesACrateOnAMovingDeckAsOnAStillOne) {
  const auto pushed = [&](float way) {
    world.reset();
    load({moving("deck", {0, -0.1F, 0}, {way, 0, 0}), placed("Walker", "hero", {-2, 0, 0}),
          crate("crate", {-1, 0.5F, 0}, 10)});
    actor("crate").setVelocity({way > 0 ? 2.0F : 0, 0, 0});
    actor("hero").steer({1, 0, 0});
    run(60);
    return at("crate").x - at("deck").x;
  };
  EXPECT_NEAR(pushed(20), pushed(0), 0.15);
}

TEST_F(Weight, ACharacterThatLandsOnASmallBallIsNotFiredAway) {
  for (const float off : {0.02F, 0.1F, 0.2F}) {
    world.reset();
    LevelActor ball = placed("Ball", "ball", {off, 0.11F, 0});
    ball.scale = {0.22F, 0.22F, 0.22F};
    load({flatGround(), ball, placed("Walker", "hero", {0, 0.5F, 0})});
    run(120);
    EXPECT_LT(length(at("hero")), 0.5) << off;
    EXPECT_LT(length(actor("ball").velocity()), 4) << off;
  }
}

TEST_F(Weight, ALightBodyOnItsHeadHardlyLowersAJump) {
  load({flatGround(), placed("Walker", "hero"), crate("hat", {0, 2.3F, 0}, 0.1F)});
  run(30);
  actor("hero").jump();
  run(37);
  EXPECT_NEAR(at("hero").y, 6 * 6 / (2 * gravity), 0.15);
}

TEST_F(Weight, ADisabledCharacterRidesUntilItIsEnabled) {
  load({flatGround(), placed("Player", "hero", {5, 0, 0}), placed("Crate", "cart", {0, 0.5F, 0})});
  EXPECT_FALSE(actor("hero").attach(actor("cart")));
  actor("hero").as<premade::Player>().setEnabled(false);
  ASSERT_TRUE(actor("hero").attach(actor("cart"), {.offset = Vec3{0, 0.5F, 0}}));
  actor("cart").setVelocity({0, 0, 5});
  run(90);
  EXPECT_THAT(at("hero"), isNear({0, 1, 5 * 5 / gravity}, 0.05F));

  actor("hero").as<premade::Player>().setEnabled(true);
  run(5);
  EXPECT_FALSE(actor("hero").parent());
  EXPECT_EQ(actor("hero").ground(), actor("cart"));
}

}  // namespace
}  // namespace troupe::test
