// Each kind of joint, with its limits, its motor and its spring. A Ball is 1 kg, with an inertia of 0.1 kg m².
#include <numbers>

#include "games/yard/joints.hpp"

namespace troupe::test {
namespace {

constexpr float wholeTurn = 2 * std::numbers::pi_v<float>;

LevelActor thrown(LevelActor actor, Vec3 velocity) {
  actor.velocity = velocity;
  return actor;
}

TEST_F(Jointed, ABallJointBearsAWeightAtRest) {
  load({cuboid("crate", {0, -1, 0}, {1, 1, 1}, 30), joint("ball", {}, "crate")});
  run(30);
  EXPECT_THAT(info().force, isNear({0, 30 * gravity, 0}, 0.1F));
  EXPECT_THAT(at("crate"), isNear({0, -1, 0}, 1e-3F));
}

TEST_F(Jointed, APendulumComesBackToItsHeightForAMinute) {
  load({placed("Ball", "ball", {2, 0, 0}), joint("ball", {}, "ball")});
  run(3300);
  float highest = -2;
  for (int step = 0; step < 300; ++step) {
    run();
    highest = std::max(highest, at("ball").y);
  }
  EXPECT_NEAR(highest, 0, 0.1);
}

TEST_F(Jointed, ATinyBobSwingsOnALongArm) {
  LevelActor bob = placed("Ball", "bob", {1, -std::sqrt(399.0F), 0});
  bob.scale = {0.02F, 0.02F, 0.02F};
  load({bob, joint("ball", {}, "bob")});
  EXPECT_NEAR(periodOf([&] { return at("bob").x; }), wholeTurn * std::sqrt(20 / gravity), 0.02);
}

TEST_F(Jointed, AConeStopsASwingAtItsAngle) {
  load({thrown(placed("Ball", "ball", {0, -2, 0}), {3, 0, 4}),
        joint("ball", {}, "ball", {{"limits", interval(0, 30)}})});
  float highest = -2;
  for (int step = 0; step < 60; ++step) {
    run();
    highest = std::max(highest, at("ball").y);
  }
  EXPECT_NEAR(highest, -2 * std::cos(math::radians(30)), 0.005);
}

TEST_F(Jointed, ABallJointTwistsOnlyWithinItsTwistLimits) {
  load({placed("Ball", "ball", {0, -2, 0}), joint("ball", {}, "ball", {{"twistLimits", interval(-20, 50)}})});
  actor("ball").setAngularVelocity({0, 3, 0});
  run(60);
  EXPECT_NEAR(info().angle, 50, 0.5);
  actor("ball").setAngularVelocity({0, -3, 0});
  run(60);
  EXPECT_NEAR(info().angle, -20, 0.5);
}

TEST_F(Jointed, AStillMotorIsTheFrictionOfABallJoint) {
  load({placed("Ball", "ball"), joint("ball", {}, "ball", {{"motorForce", 0.2F}})});
  actor("ball").setAngularVelocity({5, 0, 0});
  run(30);
  EXPECT_THAT(actor("ball").angularVelocity(), isNear({5 - 0.2F / 0.1F * 0.5F, 0, 0}, 0.01F));
}

TEST_F(Jointed, ASpringHoldsABallJointWhereItsTorqueMeetsTheWeight) {
  load({placed("Ball", "ball", {1, 0, 0}),
        joint("ball", {}, "ball", {{"springStiffness", 100}, {"springDamping", 15}})});
  run(300);
  const float droop = std::asin(-at("ball").y);
  EXPECT_NEAR(100 * droop, gravity * std::cos(droop), 0.05);
}

TEST_F(Jointed, AHingeSwingsWithThePeriodOfItsInertia) {
  load({placed("Ball", "ball", {0.05F, -1, 3}), joint("hinge", {}, "ball", {}, alongZ)});
  EXPECT_NEAR(periodOf([&] { return at("ball").x; }), wholeTurn * std::sqrt((0.1F + 1) / gravity), 0.01);
  EXPECT_NEAR(at("ball").z, 3, 1e-3);
  EXPECT_NEAR(info().torque.x, -3 * gravity, 0.2);
}

TEST_F(Jointed, AHingesMotorGainsSpeedByItsTorqueAndCountsWholeTurns) {
  load({placed("Ball", "ball", {1, 0, 0}), joint("hinge", {}, "ball", {{"motorSpeed", 360}, {"motorForce", 2.2F}})});
  run(60);
  EXPECT_NEAR(actor("ball").angularVelocity().y, 2.2F / 1.1F, 0.01);
  EXPECT_NEAR(info().angle, math::degrees(1), 0.5);
  run(200);
  const float before = info().angle;
  run(120);
  EXPECT_NEAR(info().angle - before, 720, 1);
}

TEST_F(Jointed, AHingeStopsAtLimitsBeyondHalfATurnHoweverStrongItsMotorIs) {
  load({placed("Ball", "ball", {1, 0, 0}),
        joint("hinge", {}, "ball", {{"limits", interval(-400, 10)}, {"motorSpeed", -300}, {"motorForce", 1e9F}})});
  run(240);
  EXPECT_NEAR(info().angle, -400, 0.1);
  EXPECT_TRUE(isAsleep());
}

TEST_F(Jointed, AMotorHoldsOutATinyWeightOnALongArm) {
  load({cuboid("weight", {2, 0, 0}, {0.02F, 0.02F, 0.02F}, 1),
        joint("hinge", {}, "weight", {{"motorForce", 20}}, alongZ)});
  run(120);
  EXPECT_THAT(at("weight"), isNear({2, 0, 0}, 1e-3F));
}

TEST_F(Jointed, ASlowMotorKeepsItsBodyAwake) {
  load({placed("Ball", "ball"), joint("hinge", {}, "ball", {{"motorSpeed", 0.5F}, {"motorForce", 10}})});
  run(600);
  EXPECT_NEAR(info().angle, 5, 0.05);
}

TEST_F(Jointed, AHingesSpringSwingsAboutItsTargetAndKeepsItsEnergy) {
  load(
      {placed("Ball", "ball", {1, 0, 0}), joint("hinge", {}, "ball", {{"springTarget", 40}, {"springStiffness", 11}})});
  run();
  EXPECT_NEAR(periodOf([&] { return info().angle - 40; }), wholeTurn * std::sqrt(1.1F / 11), 0.01);
  EXPECT_NEAR(actor("ball").angularVelocity().y, -math::radians(40) * std::sqrt(11 / 1.1F), 0.05);
}

TEST_F(Jointed, ASliderGainsSpeedByTheSineOfItsSlope) {
  const Quat slope = Quat::fromAxisAngle({1, 0, 0}, 60);
  load({placed("Ball", "ball", {1, 0, 0}), joint("slider", {}, "ball", {}, slope)});
  run(60);
  EXPECT_THAT(actor("ball").velocity(), isNear(slope * Vec3{0, -gravity / 2, 0}, 0.01F));
  EXPECT_THAT(actor("ball").angularVelocity(), isNear({}, 1e-3F));
  EXPECT_NEAR(info().distance, -gravity / 4, 0.02);
}

TEST_F(Jointed, ASlidersMotorLiftsOnlyWhatItsForceCan) {
  load({placed("Crate", "crate"),
        joint("slider", {}, "crate", {{"motorSpeed", 1}, {"motorForce", 90}, {"limits", interval(-5, 2)}})});
  run(60);
  EXPECT_NEAR(actor("crate").velocity().y, 9 - gravity, 0.01);
  made().setMotorForce(200);
  run(60);
  EXPECT_NEAR(actor("crate").velocity().y, 1, 1e-3);
  run(180);
  EXPECT_NEAR(at("crate").y, 2, 1e-3);
}

TEST_F(Jointed, ASpringOfAnyStiffnessGivesByTheWeightOverThat) {
  load({placed("Crate", "crate"), joint("slider", {}, "crate", {{"springTarget", 1}})});
  for (const float stiffness : {100.0F, 1e4F, 1e6F, 1e10F}) {
    made().setSpringStiffness(stiffness);
    made().setSpringDamping(2 * std::sqrt(stiffness * 10));
    run(300);
    EXPECT_NEAR(at("crate").y, 1 - 10 * gravity / stiffness, 0.005) << stiffness;
  }
}

TEST_F(Jointed, ADamperLetsAWeightSinkAtASteadySpeed) {
  load({placed("Crate", "crate"), joint("slider", {}, "crate", {{"springDamping", 200}})});
  run(60);
  EXPECT_NEAR(actor("crate").velocity().y, -10 * gravity / 200, 1e-3);
}

TEST_F(Jointed, AFixedJointHoldsOutAnArm) {
  load({placed("Crate", "crate", {2, 0, 0}), joint("fixed", {}, "crate")});
  run(30);
  EXPECT_THAT(at("crate"), isNear({2, 0, 0}, 1e-3F));
  EXPECT_THAT(info().torque, isNear({0, 0, 2 * 10 * gravity}, 0.5F));
}

TEST_F(Jointed, TwoBodiesThatAreFixedTogetherShareTheirMomentum) {
  load({thrown(cuboid("a", {}, {1, 1, 1}, 10), {0, 0, 8}), cuboid("b", {0, 0, 2}, {1, 1, 1}, 30),
        joint("fixed", {0, 0, 1}, "a", {{"second", "b"}})});
  run(30);
  for (const char* name : {"a", "b"}) EXPECT_NEAR(actor(name).velocity().z, 2, 1e-3);
}

TEST_F(Jointed, ARodHoldsAWeightUpAndLetsItSpin) {
  load({placed("Ball", "ball", {0, 2, 0}), joint("distance", {}, "ball")});
  actor("ball").setAngularVelocity({1, 2, 3});
  run(30);
  EXPECT_THAT(at("ball"), isNear({0, 2, 0}, 1e-3F));
  EXPECT_THAT(actor("ball").angularVelocity(), isNear({1, 2, 3}));
}

TEST_F(Jointed, ARopeLetsAWeightFallUntilItIsTaut) {
  load({placed("Ball", "ball", {0, 1, 0}), joint("distance", {}, "ball", {{"limits", interval(-1, 2)}})});
  run(30);
  EXPECT_NEAR(actor("ball").velocity().y, -gravity / 2, 1e-3);
  run(60);
  EXPECT_THAT(at("ball"), isNear({0, -3, 0}, 1e-3F));
  EXPECT_NEAR(info().distance, 2, 1e-3);
}

TEST_F(Jointed, AWinchHaulsAtTheSpeedOfItsMotor) {
  load({placed("Crate", "crate", {0, -5, 0}),
        joint("distance", {}, "crate", {{"motorSpeed", -2}, {"motorForce", 1e5F}, {"firstOffset", Vec3{0, 0.5F, 0}}})});
  run(60);
  EXPECT_NEAR(at("crate").y, -3, 0.01);
}

TEST_F(Jointed, ADistanceSpringBobsWithThePeriodOfItsMass) {
  load({placed("Crate", "crate", {0, -2, 0}), joint("distance", {}, "crate", {{"springStiffness", 400}})});
  const float middle = -2 - 10 * gravity / 400;
  EXPECT_NEAR(periodOf([&] { return at("crate").y - middle; }), wholeTurn * std::sqrt(10.0F / 400), 0.005);
}

TEST_F(Jointed, AJointWorksOnABodyWithLockedAxes) {
  const Value locks = Value::map({{"lockPosition", "xz"}});
  load({placed("Plank", "plank", {3, 0, 0}, locks), joint("slider", {}, "plank", {{"limits", interval(-2, 0)}})});
  run(120);
  EXPECT_THAT(at("plank"), isNear({3, -2, 0}, 1e-3F));
}

}  // namespace
}  // namespace troupe::test
