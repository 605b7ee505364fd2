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

TEST_F(Movement, HitsOfBodiesCharactersAndProjectilesComeInOneOrder) {
  load({flatGround(), placed("Crate", "crate", {10, 0.5F, 0}), placed("Walker", "hero", {20, 0, 0}),
        placed("Ball", "ball", {30, 0.5F, 0}), placed("Shot", "arrow", {10, 0.5F, -1}, Value::map({{"speed", 60}}))});
  run();
  EXPECT_THAT(events("hit"), ElementsAre("1: ground crate", "1: crate ground", "1: ground hero", "1: hero ground",
                                         "1: ground ball", "1: ball ground", "1: crate arrow", "1: arrow crate"));
}

}  // namespace
}  // namespace troupe::test
