#include "games/yard/yard.hpp"

namespace troupe::test {
namespace {

class Movement : public Yard {
 public:
  /// A platform at (10, 0, 0) that goes 2 m along X, and from there 2 m along Z.
  void loadCorner(const char* mode, float speed = 2, float wait = 0) {
    const Value points = Value::list({Vec3{2, 0, 0}, Vec3{2, 0, 2}});
    LevelActor lift = placed("Platform", "lift", {10, 0, 0},
                             Value::map({{"points", points}, {"mode", mode}, {"speed", speed}, {"wait", wait}}));
    lift.rotation = Quat::fromYaw(30);
    load({lift});
  }
  Vec3 after(int steps, Name name = "lift") {
    run(steps);
    return at(name);
  }
};

LevelActor shot(const char* name, Vec3 position, float speed, int bounces = 0) {
  return placed("Shot", name, position, Value::map({{"speed", speed}, {"bounces", bounces}}));
}

LevelActor pane(const char* name, float z) { return block(name, {0, 0, z}, {1, 1, 0.005F}); }

TEST_F(Movement, RotatesAboutItsAxisAndFollowsConstantPoints) {
  load({placed("Drifter", "drifter")});
  EXPECT_THAT(after(60, "drifter"), isNear({0, 0, 2}));
  EXPECT_THAT(actor("drifter").forward(), isNear({0, -1, 0}));
}

TEST_F(Movement, PingPongGoesBackAlongItsPointsInWorldAxes) {
  loadCorner("pingPong");
  for (const Vec3 corner :
       {Vec3{12, 0, 0}, Vec3{12, 0, 2}, Vec3{12, 0, 0}, Vec3{10, 0, 0}, Vec3{12, 0, 0}, Vec3{12, 0, 2}}) {
    EXPECT_EQ(after(60), corner);
  }
  EXPECT_THAT(events("arrived"), ElementsAre("120: lift", "360: lift"));
}

TEST_F(Movement, LoopGoesStraightBackToWhereItBegan) {
  loadCorner("loop");
  EXPECT_THAT(after(180), isNear(Vec3{12, 0, 2} - normalized(Vec3{1, 0, 1}) * 2));
}

TEST_F(Movement, OnceStaysAtItsEnd) {
  loadCorner("once");
  EXPECT_EQ(after(600), (Vec3{12, 0, 2}));
  EXPECT_THAT(events("arrived"), ElementsAre("120: lift"));
}

TEST_F(Movement, WaitsAtEveryPoint) {
  loadCorner("pingPong", 2, 0.5F);
  EXPECT_EQ(after(60 + 30), (Vec3{12, 0, 0}));
  EXPECT_THAT(after(1), isNear({12, 0, 2.0F / 60}));
  EXPECT_EQ(after(59 + 30), (Vec3{12, 0, 2}));
  EXPECT_EQ(after(60 + 30 + 60 + 30), (Vec3{10, 0, 0}));
}

TEST_F(Movement, DistanceLeftOverAtACornerIsCarriedOn) {
  loadCorner("pingPong", 90);
  EXPECT_THAT(after(2), isNear({12, 0, 1}));
  EXPECT_THAT(after(1), isNear({12, 0, 1.5F}));
}

TEST_F(Movement, AThousandRoundsAddNoDrift) {
  loadCorner("pingPong", 7);
  const int steps = 68'600;  // A thousand rounds of 8 m, and 10/3 m more.
  for (int step = 0; step < steps; ++step) world.step();
  EXPECT_THAT(at("lift"), isNear({12, 0, 4.0F / 3}));
}

TEST_F(Movement, DisabledItPausesWhereItIs) {
  loadCorner("pingPong");
  run(30);
  world.submit(command::SetProps{"lift", Value::map({{"enabled", false}, {"spin", 90}})});
  EXPECT_THAT(after(100), isNear({11, 0, 0}));
  EXPECT_EQ(actor("lift").rotation(), Quat::fromYaw(30));
  world.submit(command::SetProps{"lift", Value::map({{"enabled", true}})});
  EXPECT_EQ(after(30), (Vec3{12, 0, 0}));
}

TEST_F(Movement, PlatformCarriesABody) {
  loadCorner("once", 0.5F);
  load({placed("Crate", "crate", {10, 0.6F, 0})});
  EXPECT_THAT(after(600, "crate"), isNear({12, 0.6F, 2}, 0.1F));
}

TEST_F(Movement, ProjectileStartsAlongItsFacingUnlessItWasGivenAVelocity) {
  LevelActor facing = shot("facing", {}, 20);
  facing.rotation = Quat::fromYaw(90);
  LevelActor thrown = placed("Shot", "thrown", {}, Value::map({{"gravityScale", 0.5F}}));
  thrown.velocity = {0, 0, 3};
  load({facing, thrown});
  EXPECT_THAT(after(60, "facing"), isNear({20, 0, 0}));
  EXPECT_THAT(at("thrown"), isNear({0, -gravity / 4, 3}));
}

TEST_F(Movement, FastProjectileHitsAThinTargetAndNotItsOwnerItsInstigatorOrItsKind) {
  LevelActor arrow = shot("arrow", {0, 0, -1}, 500);
  arrow.instigator = "archer";
  arrow.owner = "bow";
  load({pane("archer", 0), pane("bow", 1), shot("other", {0, 0, 5}, 0), pane("target", 30), arrow});
  EXPECT_THAT(after(10, "arrow"), isNear({0, 0, 30 - 0.005F - 0.1F}));
  EXPECT_THAT(events("hit"), ElementsAre("4: target arrow", "4: arrow target"));
}

TEST_F(Movement, ProjectileBouncesUntilItHasNoBounceLeftAndThenStops) {
  load({pane("far", 1), pane("near", -1), shot("ball", {}, 60, 1)});
  run();
  EXPECT_THAT(actor("ball").velocity(), isNear({0, 0, -60 * 0.6F}));
  EXPECT_THAT(after(60, "ball"), isNear({0, 0, -1 + 0.005F + 0.1F}));
  EXPECT_EQ(actor("ball").velocity(), Vec3{});
  EXPECT_THAT(events("hit"), ElementsAre("1: far ball", "1: ball far", "4: near ball", "4: ball near"));
}

TEST_F(Movement, ProjectileHitsAVisitorThatDoesNotBlock) {
  load({placed("Ghost", "ghost", {0, 0, 3}), shot("arrow", {}, 60)});
  EXPECT_THAT(after(10, "arrow"), isNear({0, 0, 3 - 0.5F - 0.1F}));
}

TEST_F(Movement, HitsOfBodiesCharactersAndProjectilesComeInOneOrder) {
  load({flatGround(), placed("Crate", "crate", {10, 0.5F, 0}), placed("Walker", "hero", {20, 0, 0}),
        placed("Ball", "ball", {30, 0.5F, 0}), shot("arrow", {10, 0.5F, -1}, 60)});
  run();
  EXPECT_THAT(events("hit"), ElementsAre("1: ground crate", "1: crate ground", "1: ground hero", "1: hero ground",
                                         "1: ground ball", "1: ball ground", "1: crate arrow", "1: arrow crate"));
}

}  // namespace
}  // namespace troupe::test
