#include "games/yard/joints.hpp"
#include "games/yard/pieces.hpp"
#include "trolley.gen.hpp"

namespace troupe::test {
namespace {

constexpr float rideHeight = 0.45F;

class Wheeled : public Jointed {
 public:
  void start(Props props, Vec3 velocity = {}, std::vector<LevelActor> others = {flatGround()}, Quat rotation = {}) {
    LevelActor made = placed("Trolley", "trolley", rotation * Vec3{0, rideHeight, 0}, std::move(props));
    made.velocity = velocity;
    made.rotation = rotation;
    others.push_back(made);
    load(std::move(others));
  }
  Trolley trolley() const { return actor("trolley").as<Trolley>(); }
  float speed() const { return length(trolley().velocity()); }
};

TEST_F(Wheeled, ItStandsWhereItsWheelsWerePlacedAndSleeps) {
  start({});
  run(120);
  EXPECT_THAT(at("trolley"), isNear({0, rideHeight, 0}, 1e-3F));
  EXPECT_NEAR(trolley().wheel("rearLeft")->load, 100 * gravity, 1);
  EXPECT_EQ(trolley().wheel()->ground, actor("ground").id());
  EXPECT_TRUE(isAsleep());
}

TEST_F(Wheeled, ItBobsAsOftenAsItsSpringsSay) {
  start({{"damping", 0}}, {0, -0.5F, 0});
  EXPECT_NEAR(periodOf([&] { return at("trolley").y - rideHeight; }), 1 / 1.6, 0.005);
}

TEST_F(Wheeled, AHardLandingEndsAtTheTopOfItsTravel) {
  start({}, {0, -30, 0});
  float lowest = 1;
  for (int step = 0; step < 30; ++step) {
    run();
    lowest = std::min(lowest, at("trolley").y);
  }
  EXPECT_NEAR(lowest, rideHeight - 0.2F, 0.02);
}

TEST_F(Wheeled, ItsMotorsGiveTheirForceUpToTheirSpeed) {
  start({{"speed", 6}, {"force", 300}});
  run(60);
  EXPECT_NEAR(speed(), 4 * 300.0 / 400, 0.02);
  run(120);
  EXPECT_NEAR(speed(), 6, 0.01);
  EXPECT_NEAR(trolley().wheel()->speed, 6, 0.01);
}

TEST_F(Wheeled, ItsBrakesGiveTheirForce) {
  start({{"brake", 200}}, {0, 0, 5});
  run(60);
  EXPECT_NEAR(speed(), 5 - 4 * 200.0 / 400, 0.02);
}

TEST_F(Wheeled, LockedWheelsSlideStraightOnAndSlowItByTheirGrip) {
  start({{"locked", true}, {"grip", 0.5F}, {"steer", 30}}, {6, 0, 8});
  run(60);
  EXPECT_THAT(trolley().velocity(), isNear(Vec3{0.6F, 0, 0.8F} * (10 - gravity / 2), 0.1F));
  EXPECT_NEAR(trolley().wheel()->slip, speed(), 0.1);
}

TEST_F(Wheeled, NoMotorGivesMoreThanTheTyresGrip) {
  start({{"speed", 100}, {"force", 1e6F}, {"grip", 0.3F}});
  run(60);
  EXPECT_NEAR(speed(), 0.3 * gravity, 0.05);
}

TEST_F(Wheeled, ItTurnsByItsSteeringOverItsWheelbase) {
  start({{"speed", 4}, {"force", 300}, {"steer", 5}});
  run(180);
  EXPECT_NEAR(trolley().angularVelocity().y, speed() * std::tan(math::radians(5)) / 2, 0.01);
}

TEST_F(Wheeled, ItRollsFreelyDownASlopeAndItsBrakesHoldItThere) {
  const Quat tilt = Quat::fromAxisAngle({1, 0, 0}, 20);
  start({}, {}, {block("slope", tilt * Vec3{0, -1, 0}, {50, 1, 50}, tilt)}, tilt);
  run(60);
  EXPECT_NEAR(speed(), gravity * std::sin(math::radians(20)), 0.02);
  trolley().setBrake(1000);
  run(240);
  EXPECT_TRUE(isAsleep());
}

TEST_F(Wheeled, ItRollsOverASurfaceInPiecesAsOverOne) {
  for (const Pieces pieces : {Pieces::boxes, Pieces::triangles}) {
    World own(makeGame());
    Level level = Surface{}.in(pieces);
    level.actors.push_back(placed("Trolley", "trolley", {0.3F, rideHeight, -6}));
    level.actors.back().velocity = {0, 0, 10};
    own.load(level);
    for (int step = 0; step < 60; ++step) own.step();
    EXPECT_THAT(own.named("trolley").position(), isNear({0.3F, rideHeight, 4}, 0.01F));
  }
}

TEST_F(Wheeled, ALowKerbDoesNotThrowItAtAnySpeed) {
  for (int gear = 0; gear < 17; ++gear) {
    const float pace = 3 + 2.5F * static_cast<float>(gear);
    world.reset();
    start({{"speed", pace}, {"force", 300}}, {0, 0, pace}, {flatGround(), block("kerb", {0, 0, 44}, {5, 0.1F, 40})});
    float highest = 0;
    while (at("trolley").z < 15) {
      run();
      highest = std::max(highest, at("trolley").y);
    }
    EXPECT_LT(highest, rideHeight + 0.2F) << pace;
  }
}

TEST_F(Wheeled, ItPushesBackOnDynamicGround) {
  LevelActor raft = cuboid("raft", {0, -0.25F, 0}, {4, 0.5F, 30}, 1200);
  start({{"speed", 100}, {"force", 200}}, {}, {raft, joint("slider", {}, "raft", {}, alongZ)});
  run(60);
  EXPECT_NEAR(trolley().velocity().z, 800.0 / 400, 0.02);
  EXPECT_NEAR(actor("raft").velocity().z, -800.0 / 1200, 0.02);
  EXPECT_NEAR(info().force.y, 1600 * gravity, 20);
}

TEST_F(Wheeled, ItRidesOnAPlatformThatSetsOffWhileItSleeps) {
  const Value path = Value::map({{"points", Value::list({Vec3{0, 10, 10}})}, {"enabled", false}});
  start({{"locked", true}}, {}, {placed("Platform", "lift", {0, -0.1F, 0}, path)});
  run(120);
  ASSERT_TRUE(isAsleep());
  world.submit(command::SetProps{.actor = {"lift"}, .props = Value::map({{"enabled", true}})});
  run(180);
  EXPECT_THAT(trolley().velocity(), isNear({0, std::sqrt(2.0F), std::sqrt(2.0F)}, 0.01F));
}

TEST_F(Wheeled, ItFallsFromItsSleepWhenItsGroundGoes) {
  start({});
  run(120);
  actor("ground").destroy();
  run(60);
  EXPECT_NEAR(speed(), gravity, 0.01);
  EXPECT_FALSE(trolley().wheel()->ground);
}

TEST_F(Wheeled, WhatIsAttachedToAWheelSteersAndSpinsWithIt) {
  start({}, {0, 0, 0.25F});
  run(60);
  trolley().setSteer(30);
  const Transform tyre = trolley().component("tyre").transform();
  EXPECT_THAT(tyre.position, isNear({1, 0.25F, 1.25F}, 1e-3F));
  EXPECT_THAT(tyre.rotation * Vec3(0, 1, 0),
              isNear(Quat::fromYaw(30) * Vec3(0, std::cos(1.0F), std::sin(1.0F)), 0.01F));
}

}  // namespace
}  // namespace troupe::test
