#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

using Bodies = Stage;

constexpr float brickMass = 2;

LevelActor platform(const char* name) {
  return puppet(name, {0, -0.5F, 0}, Value::map({{"collision", "block"}, {"halfExtents", Vec3{5, 0.5F, 5}}}));
}

TEST_F(Bodies, ALandingIsOneHitForEachWithTheLowerIdFirstAndTheNormalTowardTheReceiver) {
  load({platform("floor"), brick("a", {0, 1.5F, 0})});
  std::vector<HitInfo> hits;
  cues.onHit = [&](Context&, Puppet&, const HitInfo& hit) { hits.push_back(hit); };
  listenTo({"onHit"});
  run(300);  // Long enough to fall asleep.
  ASSERT_EQ(heard(), (Lines{"floor.onHit(a)", "a.onHit(floor)"}));
  EXPECT_THAT(hits[0].normal, isNear({0, -1, 0}));
  EXPECT_THAT(hits[1].normal, isNear({0, 1, 0}));
  EXPECT_NEAR(hits[1].point.y, 0, 0.1);
  EXPECT_NEAR(hits[1].impulse, brickMass * std::sqrt(2 * 9.81), 1);
}

TEST_F(Bodies, ShapesOutsideEachOthersMasksPassThroughEachOther) {
  load({platform("floor"), brick("a", {0, 0.5F, 0})});
  actor("a").setMask({Puppet::MaskItem::pawn});
  run(60);
  EXPECT_LT(actor("a").position().y, -2);
}

TEST_F(Bodies, AMovingPlatformCarriesWhatRestsOnItEvenFromSleep) {
  load({platform("floor"), brick("a", {0, 0.5F, 0})});
  run(200);
  cues.tick = [](Context& ctx, Puppet& self) {
    if (self.name() == "floor") self.setPosition(self.position() + Vec3{0.5F, 0.5F, 0} * ctx.dt());
  };
  run(120);
  EXPECT_THAT(actor("a").position(), isNear({1, 1.5F, 0}, 0.1F));
}

TEST_F(Bodies, APlatformFlingsItsLoadWhenItIsMovedButNotWhenItOrAnAncestorIsTeleported) {
  constexpr Vec3 rise{0, 0.03F, 0};
  constexpr Vec3 raised = Vec3{0, -0.5F, 0} + rise;
  const auto flingOf = [&](const std::function<void()>& raise) {
    world.reset();
    load({platform("floor"), brick("a", {0, 0.5F, 0}), puppet("hook"), puppet("crane")});
    actor("floor").attach(actor("hook"));
    actor("hook").attach(actor("crane"));
    run(10);
    raise();
    restore(world, saveOf(world));  // What the children have yet to follow is state.
    run(2);
    EXPECT_THAT(actor("floor").position(), isNear(raised));
    return actor("a").velocity().y;
  };
  EXPECT_NEAR(flingOf([&] { actor("crane").setPosition(rise); }), rise.y / steps(1), 0.1);
  EXPECT_LT(flingOf([&] { actor("floor").teleport(raised); }), 0.1);
  EXPECT_LT(flingOf([&] { actor("crane").teleport(rise); }), 0.1);
  EXPECT_LT(flingOf([&] { actor("floor").attach(actor("crane"), {.offset = raised}); }), 0.1);
  EXPECT_LT(flingOf([&] { actor("hook").attach(actor("crane"), {.offset = rise}); }), 0.1);
}

TEST_F(Bodies, ASleepingBodyFallsWhenItsSupportIsTakenAway) {
  for (const Command& removal : std::vector<Command>{command::Destroy{"floor"}, command::Teleport{"floor", {50, 0, 0}},
                                                     command::SetProps{"floor", Value::map({{"collision", "none"}})}}) {
    world.reset();
    load({platform("floor"), brick("a", {0, 0.5F, 0})});
    run(200);
    run(removal);
    run(30);
    EXPECT_LT(actor("a").position().y, 0);
  }
}

TEST_F(Bodies, AnImpulseChangesTheVelocityByItsShareOfTheMassAndWakesTheBody) {
  load({ground(), brick("a", {0, 0.5F, 0})});
  run(200);
  actor("a").applyImpulse({0, 10, 0});
  EXPECT_THAT(actor("a").velocity(), isNear({0, 10 / brickMass, 0}));
  run(10);
  EXPECT_GT(actor("a").position().y, 1);
}

TEST_F(Bodies, AnImpulseOffTheCentreTurnsTheBody) {
  load({brick("a")});
  actor("a").applyImpulse({1, 0, 0}, Vec3{0, 0, 0.5F});
  const float inertiaOfUnitCube = brickMass / 6;
  EXPECT_THAT(actor("a").angularVelocity(), isNear({0, 0.5F / inertiaOfUnitCube, 0}));
}

TEST_F(Bodies, AForceActsForOneStep) {
  load({brick("a")});
  cues.beginPlay = [](Context&, Puppet& self) { self.applyForce({60, 0, 0}); };
  run(5);
  EXPECT_NEAR(actor("a").velocity().x, 60 / brickMass * steps(1), 1e-5);
}

TEST_F(Bodies, OnlyADynamicBodyThatHasBegunPlayIsMovedByItsVelocity) {
  load({puppet("a")});
  cues.beginPlay = [](Context& ctx, Puppet&) { ctx.spawn<Brick>({.name = "b", .velocity = {1, 0, 0}}); };
  run(command::SetVelocity{"a", {1, 0, 0}});
  EXPECT_EQ(actor("a").position(), Vec3{});
  EXPECT_EQ(actor("b").position(), Vec3{});
  run();
  EXPECT_NEAR(actor("b").position().x, steps(1), 1e-6);
  EXPECT_THAT(thrownBy([&] { actor("a").applyImpulse({1, 0, 0}); }), HasSubstr("no dynamic body"));
}

}  // namespace
}  // namespace troupe::test
