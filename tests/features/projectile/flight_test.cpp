// How a projectile starts, what it hits and when it stops.
#include "games/yard/projectile.hpp"

namespace troupe::test {
namespace {

LevelActor fired(const char* name, Vec3 position, float speed, int bounces = 0) {
  return placed("Shot", name, position, Value::map({{"speed", speed}, {"bounces", bounces}}));
}

LevelActor pane(const char* name, float z) { return block(name, {0, 0, z}, {1, 1, 0.005F}); }

TEST_F(Projectile, StartsAlongItsFacingUnlessItWasGivenAVelocity) {
  LevelActor facing = fired("facing", {}, 20);
  facing.rotation = Quat::fromYaw(90);
  LevelActor thrown = placed("Shot", "thrown", {}, Value::map({{"gravityScale", 0.5F}}));
  thrown.velocity = {0, 0, 3};
  load({facing, thrown});
  run(60);
  EXPECT_THAT(at("facing"), isNear({20, 0, 0}));
  EXPECT_THAT(at("thrown"), isNear({0, -gravity / 4, 3}));
}

TEST_F(Projectile, FastHitsAThinTargetAndNotItsOwnerItsInstigatorOrItsKind) {
  LevelActor arrow = fired("arrow", {0, 0, -1}, 500);
  arrow.instigator = "archer";
  arrow.owner = "bow";
  load({pane("archer", 0), pane("bow", 1), fired("other", {0, 0, 5}, 0), pane("target", 30), arrow});
  run(10);
  EXPECT_THAT(at("arrow"), isNear({0, 0, 30 - 0.005F - 0.1F}));
  EXPECT_THAT(events("hit"), ElementsAre("4: target arrow", "4: arrow target"));
}

TEST_F(Projectile, BouncesUntilItHasNoBounceLeftAndThenStops) {
  load({pane("far", 1), pane("near", -1), fired("ball", {}, 60, 1)});
  run();
  EXPECT_THAT(actor("ball").velocity(), isNear({0, 0, -60 * 0.6F}));
  run(60);
  EXPECT_THAT(at("ball"), isNear({0, 0, -1 + 0.005F + 0.1F}));
  EXPECT_EQ(actor("ball").velocity(), Vec3{});
  EXPECT_THAT(events("hit"), ElementsAre("1: far ball", "1: ball far", "4: near ball", "4: ball near"));
}

TEST_F(Projectile, HitsAVisitorThatDoesNotBlock) {
  load({placed("Ghost", "ghost", {0, 0, 3}), fired("arrow", {}, 60)});
  run(10);
  EXPECT_THAT(at("arrow"), isNear({0, 0, 3 - 0.5F - 0.1F}));
}

}  // namespace
}  // namespace troupe::test
