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
