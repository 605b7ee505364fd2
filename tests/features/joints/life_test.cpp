// How joints are made, changed and ended, and how they sleep.
#include "games/yard/joints.hpp"
#include "sign.gen.hpp"

namespace troupe::test {
namespace {

using premade::Joint;

class Hanging : public Jointed {
 public:
  /// A crate that sleeps below a beam.
  Hanging() {
    load({block("beam", {0, 1, 0}, {1, 0.1F, 1}), placed("Crate", "crate", {0, -1, 0}),
          called("joint", joint("ball", {}, "crate", {{"second", "beam"}}))});
    run(120);
    EXPECT_TRUE(isAsleep());
  }

  void expectItToFall() {
    run(60);
    EXPECT_NEAR(actor("crate").velocity().y, -gravity, 0.01);
  }
};

TEST_F(Hanging, ItFallsWhenTheJointIsDestroyed) {
  made().destroy();
  expectItToFall();
}

TEST_F(Hanging, ItFallsWhenTheJointIsDisabledAndIsHeldWhereItIsWhenThatIsEnabled) {
  made().setEnabled(false);
  expectItToFall();
  const Vec3 place = at("crate");
  made().setEnabled(true);
  run(30);
  EXPECT_THAT(at("crate"), isNear(place, 0.01F));
}

TEST_F(Hanging, ItIsTeleportedWithWhatItHangsFrom) {
  actor("beam").teleport({10, 1, 0}, Quat::fromAxisAngle({0, 0, 1}, 90));
  EXPECT_THAT(at("crate"), isNear({12, 1, 0}, 0.01F));
}

TEST_F(Hanging, ItsOwnTeleportLeavesTheBeamWhereItIs) {
  actor("crate").teleport({10, 1, 0});
  EXPECT_EQ(at("beam"), (Vec3{0, 1, 0}));
}

TEST_F(Hanging, TheJointEndsInTheSameStepAsEitherBody) {
  actor("beam").destroy();
  expectItToFall();
  EXPECT_THAT(events("endPlay"), ElementsAre("121: beam", "121: joint"));
  EXPECT_THAT(events("broke"), IsEmpty());
}

TEST_F(Hanging, ItFallsWhileTheBeamDoesNotBlock) {
  world.submit(command::SetProps{.actor = {"beam"}, .props = Value::map({{"enabled", false}})});
  expectItToFall();
  EXPECT_TRUE(made());
}

TEST_F(Hanging, AChangeToTheJointWakesIt) {
  made().setMotorSpeed(90);
  made().setMotorForce(1000);
  run(60);
  EXPECT_NEAR(info().angle, 90, 1);
}

TEST_F(Hanging, ItFollowsTheBeamAndSoDoesTheJoint) {
  actor("beam").setPosition({0, 3, 0});
  run(60);
  EXPECT_THAT(at("crate"), isNear({0, 1, 0}, 0.01F));
  EXPECT_THAT(at("joint"), isNear({0, 2, 0}));
}

TEST_F(Hanging, ItFallsWhenTheJointIsGivenAnotherBody) {
  world.edit([&](Context& ctx) { made().setFirst(ctx.spawn("Ball", {.name = "ball", .position = {0, 0, 3}})); });
  expectItToFall();
  EXPECT_NEAR(length(at("ball")), 3, 0.01);
}

TEST_F(Hanging, AJointToWhatIsNoBodyEndsWithAWarning) {
  world.edit([&](Context& ctx) { made().setSecond(ctx.spawn("TargetPoint", {.name = "spot"})); });
  run();
  ASSERT_EQ(world.warnings().size(), 1U);
  EXPECT_THAT(std::string(world.warnings()[0].reason.text()), HasSubstr("cannot hold spot"));
  EXPECT_FALSE(made());
}

TEST_F(Hanging, WhatIsJoinedToItSleepsAndWakesWithIt) {
  world.edit([&](Context& ctx) {
    const Actor lower = ctx.spawn("Crate", {.name = "lower", .position = {0, -3, 0}});
    ctx.spawn<Joint>(
        {.position = {0, -2, 0}, .props = {.kind = Joint::Kind::fixed, .first = lower, .second = actor("crate")}});
  });
  run(120);
  EXPECT_TRUE(isAsleep());
  actor("lower").applyImpulse({10, 0, 0});
  run();
  EXPECT_GT(actor("crate").velocity().x, 0.1F);
}

TEST_F(Jointed, AKinematicBodyCarriesWhatIsJoinedToIt) {
  load({placed("Platform", "lift", {}, Value::map({{"points", Value::list({Vec3{20, 0, 0}})}})),
        placed("Crate", "crate", {0, -2, 0}), joint("fixed", {0, -1, 0}, "crate", {{"second", "lift"}})});
  run(120);
  EXPECT_THAT(at("crate") - at("lift"), isNear({0, -2, 0}, 1e-3F));
  EXPECT_THAT(actor("crate").velocity(), isNear({2, 0, 0}, 0.01F));
}

TEST_F(Jointed, AJointOnAPartHoldsTheWholeBody) {
  LevelActor handle = block("handle", {0, 1, 0}, {0.1F, 0.5F, 0.1F});
  handle.attach = {"crate"};
  load({placed("Crate", "crate", {0, -1.5F, 0}), handle, joint("ball", {}, "handle")});
  run(60);
  EXPECT_THAT(at("crate"), isNear({0, -1.5F, 0}, 1e-3F));
  EXPECT_NEAR(info().force.y, 10 * gravity, 0.1);
}

TEST_F(Jointed, TheTwoCollideOnlyIfTheJointSaysSo) {
  load({flatGround(), placed("Crate", "crate", {0, 1, 0}),
        called("joint",
               joint("slider", {}, "crate", {{"second", "ground"}, {"limits", interval(-2, 0)}, {"collide", true}}))});
  run(120);
  EXPECT_NEAR(at("crate").y, 0.5, 0.01);
  made().setCollide(false);
  run(120);
  EXPECT_NEAR(at("crate").y, -1, 0.01);
}

TEST_F(Jointed, AJointBreaksJustBeyondItsForceOrItsTorque) {
  for (const auto& [key, load] : {std::pair("breakForce", 10 * gravity), std::pair("breakTorque", 20 * gravity)}) {
    for (const float share : {0.98F, 1.02F}) {
      World own(makeGame());
      own.load({.actors = {placed("Crate", "crate", {2, 0, 0}), joint("fixed", {}, "crate", {{key, load * share}})}});
      for (int step = 0; step < 30; ++step) own.step();
      EXPECT_EQ(own.named("joint").alive(), share > 1) << key;
    }
  }
}

TEST_F(Jointed, ABlowGoesOnThroughAWeakJoint) {
  LevelActor ram = cuboid("ram", {-2, 0.05F, 0}, {1, 1, 1}, 1000);
  ram.velocity = {10, 0, 0};
  load({ram, placed("Crate", "crate"), joint("fixed", {}, "crate", {{"breakForce", 600}})});
  run(20);
  EXPECT_NEAR(actor("ram").velocity().x, 10 * 1000.0 / 1010, 0.1);
  EXPECT_EQ(events("broke").size(), 1U);
}

TEST_F(Jointed, AClassCanHangItselfFromSeveralJointsWhichBreakOneByOne) {
  load({placed("Sign", "sign")});
  run(120);
  const Sign sign = actor("sign").as<Sign>();
  EXPECT_THAT(at("sign"), isNear({}, 1e-3F));
  for (const char* rope : {"left", "right"}) EXPECT_NEAR(sign.joint(rope)->force.y, 5 * gravity, 0.1);

  actor("sign").as<Sign>().setLeftBears(40);
  run(60);
  EXPECT_THAT(events("broke"), ElementsAre("121: sign sign"));
  EXPECT_FALSE(sign.joint("left"));
  EXPECT_NEAR(distance(sign.transform() * Vec3{-1, 0.25F, 0}, {-1, 1.25F, 0}), 1, 0.02);
}

}  // namespace
}  // namespace troupe::test
