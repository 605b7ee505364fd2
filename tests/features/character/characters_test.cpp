// A character among other actors, and what hooks can do to it.
#include "games/yard/character.hpp"

namespace troupe::test {
namespace {

using testing::EndsWith;

LevelActor platform(Vec3 to, float spin = 0) {
  return placed("Platform", "lift", {0, -0.1F, 0}, Value::map({{"points", Value::list({to})}, {"spin", spin}}));
}

TEST_F(Character, BlocksAnotherUnlessAMaskSaysOtherwise) {
  const Value loner = Value::map({{"mask", Value::list({"default"})}});
  start({flatGround(), placed("Walker", "loner", {0, 0, 2}, loner), placed("Walker", "guard", {0, 0, 4})});
  walk({0, 0, 1}, 120);
  EXPECT_THAT(at("hero"), isNear({0, 0, 4 - 2 * radius}));
  EXPECT_EQ(at("guard"), (Vec3{0, 0, 4}));
  EXPECT_THAT(Lines(events("hit")), testing::Contains(EndsWith("guard hero")).Times(1));
}

TEST_F(Character, PushesALightBodyAndNotAHeavyOne) {
  for (const float mass : {10.0F, 5000.0F}) {
    world.reset();
    start({flatGround(), placed("Crate", "crate", {0, 0.5F, 2}, Value::map({{"mass", mass}}))});
    walk({0, 0, 1}, 180);
    EXPECT_TRUE(mass < 100 ? at("crate").z > 7 : at("crate").z < 2.1F) << at("crate").z;
    EXPECT_LT(at("hero").z, at("crate").z - 0.8F);
  }
  EXPECT_THAT(events("hit"), testing::Contains(EndsWith("hero crate")).Times(2));
}

TEST_F(Character, BlocksABody) {
  LevelActor ball = placed("Ball", "ball", {0, 0.5F, 3});
  ball.velocity = {0, 0, -4};
  start({flatGround(), ball});
  run(120);
  EXPECT_GT(at("ball").z, 0.8F);
  EXPECT_EQ(at("hero"), Vec3{});
}

TEST_F(Character, LandingAndMeetingAWallAreEachOneHit) {
  start({flatGround(), block("wall", {0, 2, 3}, {50, 2, 1})}, {0, gravity / 2 - 0.05F, 0});
  run(100);
  EXPECT_THAT(events("hit"), ElementsAre("60: ground hero", "60: hero ground"));
  walk({1, 0, 1}, 200);
  EXPECT_THAT(events("hit"), ElementsAre(testing::_, testing::_, EndsWith("wall hero"), EndsWith("hero wall")));
}

TEST_F(Character, RidesAMovingOrLiftingPlatformWithoutDrift) {
  for (const Vec3 to : {Vec3{4, 0, 0}, Vec3{0, 4, 0}, Vec3{3, 2, 1}}) {
    world.reset();
    start({platform(to)});
    run(120);
    const Vec3 place = at("hero") - at("lift");
    EXPECT_THAT(place, isNear({0, 0.1F, 0}, 0.05F));
    for (int step = 0; step < 2400; ++step) {
      run();
      ASSERT_THAT(at("hero") - at("lift"), isNear(place, 1e-5F));
    }
  }
}

TEST_F(Character, TurnsWithAPlatformWithoutDrift) {
  start({platform({}, 90)}, {2, 0, 0});
  run();
  run(60);
  EXPECT_THAT(at("hero"), isNear({0, 0, -2}));
  EXPECT_NEAR(yawOf(hero().rotation()), 90, 0.01);
  run(2400);
  EXPECT_THAT(actor("lift").transform() * (inverse(Quat::fromYaw(1.5F)) * Vec3{2, 0.1F, 0}), isNear(at("hero")));
}

TEST_F(Character, TeleportMakesItForgetItsGround) {
  start({platform({4, 0, 0}), block("shelf", {0, -1, 3.5F}, {10, 1, 0.4F})}, {0, 0, 2.9F});
  run(10);
  hero().teleport({0, 0, 3.5F});
  EXPECT_FALSE(hero().isGrounded());
  run(10);
  EXPECT_EQ(at("hero"), (Vec3{0, 0, 3.5F}));
}

TEST_F(Character, FallsWhenItsGroundGoesAfterALongRest) {
  start({flatGround()});
  run(100);
  actor("ground").destroy();
  run(60);
  EXPECT_NEAR(at("hero").y, -gravity / 2, 1e-3);
}

TEST_F(Character, LaunchKeepsItsLevelSpeedUntilItLands) {
  start({flatGround()});
  run();
  hero().setVelocity({0, gravity, 4});
  walk({1, 0, 0}, 60);
  EXPECT_THAT(at("hero"), isNear({0, gravity / 2, 4}, 1e-3F));
  run(120);
  EXPECT_THAT(hero().velocity(), isNear({walkSpeed, 0, 0}));
}

TEST_F(Character, ZeroVelocityIsAStopAfterWhichItSteersInTheAir) {
  start({}, {0, 50, 0});
  hero().setVelocity({0, 0, 9});
  run(5);
  hero().setVelocity({});
  walk({1, 0, 0}, 30);
  EXPECT_THAT(hero().velocity(), isNear({walkSpeed, -gravity / 2, 0}));
}

TEST_F(Character, DoesNotPassThroughAThinWallAtAnySpeed) {
  start({block("wall", {0, 0, 30}, {50, 50, 0.001F})});
  hero().setVelocity({0, 0, 5000});
  run(5);
  EXPECT_NEAR(at("hero").z, 30 - 0.001F - radius, 1e-3);
}

TEST_F(Character, DisabledItNeitherMovesNorBlocks) {
  load({placed("Walker", "hero", {}, Value::map({{"enabled", false}}))});
  walk({1, 0, 0}, 10);
  EXPECT_EQ(at("hero"), Vec3{});
  EXPECT_FALSE(world.scene().nearest({}, 10));
}

TEST_F(Character, VisitsVolumesWithItsWholeCapsule) {
  start(
      {flatGround(), placed("TriggerSphere", "atHead", {0, 2.7F, 0}), placed("TriggerSphere", "below", {0, -1.1F, 0})});
  run();
  EXPECT_THAT(events("beginOverlap"), ElementsAre("1: atHead hero"));
}

TEST_F(Character, CannotBeAttached) {
  start({flatGround()});
  EXPECT_FALSE(hero().attach(actor("ground")));
  LevelActor child = placed("Walker", "child");
  child.attach = "ground";
  EXPECT_THAT([&] { load({child}); },
              ThrowsMessage<InputError>(HasSubstr("Walker is a character, which cannot be attached")));
}

TEST_F(Character, OnlyACharacterCanBeSteered) {
  start({flatGround()});
  EXPECT_THAT([&] { actor("ground").steer({}); }, ThrowsMessage<Error>(HasSubstr("characterBody")));
  EXPECT_THROW(actor("ground").jump(), Error);
  EXPECT_FALSE(actor("ground").isGrounded());
}

}  // namespace
}  // namespace troupe::test
