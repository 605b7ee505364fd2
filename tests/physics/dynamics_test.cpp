#include <gtest/gtest.h>

#include "physics/scene.hpp"

namespace troupe::detail {
namespace {

TEST(Dynamics, ABodyFallsByItsShareOfGravityAndIsDamped) {
  Scene scene;
  Thing light = ball({5, 0, 0});
  light.material.gravityScale = 0.5F;
  Thing damped = ball({10, 0, 0}, {0, 0, 1});
  damped.material.linearDamping = 1;
  const std::array keys{scene.add(ball({})), scene.add(light), scene.add(damped)};
  scene.run(60);
  EXPECT_NEAR(scene.position(keys[0]).y, -9.81 / 2, 0.1);
  EXPECT_NEAR(scene.motion(keys[1]).velocity.y, -9.81 / 2, 1e-3);
  EXPECT_NEAR(scene.motion(keys[2]).velocity.z, std::exp(-1), 0.01);
}

TEST(Dynamics, ALandingIsOneImpactOnAFloorOfAnySize) {
  for (const float size : {5.0F, 50'000.0F}) {
    for (const auto& [body, height] :
         {std::pair(block({0, 2, 0}), 0.5), {ball({0, 2, 0}), 0.5}, {pill({0, 2, 0}), 0.7}}) {
      Scene scene;
      scene.add(ground(size));
      const ActorId key = scene.add(body);
      scene.run(180);
      EXPECT_NEAR(scene.position(key).y, height, 0.01);
      EXPECT_TRUE(scene.asleep(key));
      ASSERT_EQ(scene.impacts.size(), 1U);
      EXPECT_EQ(scene.impacts[0].second, key);
      EXPECT_LT(distance(scene.impacts[0].normal, {0, -1, 0}), 0.01);
      EXPECT_LT(length(scene.impacts[0].point), 0.1);
      EXPECT_NEAR(scene.impacts[0].impulse, std::sqrt(2 * 9.81 * (2 - height)), 1);
    }
  }
}

TEST(Dynamics, TwoShapesOfOneActorGiveOneImpact) {
  Scene scene;
  const ActorId key = scene.add(block({0, 1, 0}));
  Thing halves = fixedThing({});
  halves.pieces.clear();
  for (const float x : {-1.0F, 1.0F})
    halves.pieces.push_back({.solid = boxOf({1, 0.5F, 1}, {x, -0.5F, 0}), .surface = {.reportHits = 0}});
  scene.add(halves);
  scene.run(120);
  EXPECT_EQ(scene.contacts.resting.size(), 2U);
  ASSERT_EQ(scene.impacts.size(), 1U);
  EXPECT_EQ(scene.impacts[0].first, key);
  EXPECT_TRUE(scene.impacts[0].firstReports);
  EXPECT_FALSE(scene.impacts[0].secondReports);
}

TEST(Dynamics, ANearMissIsNoImpact) {
  Scene scene(Vec3{});
  scene.add(ground());
  scene.add(ball({0, 0.51F, 0}, {1, 0, 0}));
  scene.run(10);
  EXPECT_TRUE(scene.impacts.empty());
}

TEST(Dynamics, BodiesOfOneFamilyAndMaskedLayersDoNotCollide) {
  Scene scene;
  Thing own = ball({0, 1, 0});
  own.family = scene.add(ground());
  Thing masked = ball({5, 1, 0}, {0, -100, 0});
  masked.pieces[0].filter.mask = 2;
  const std::array keys{scene.add(own), scene.add(masked)};
  scene.run(60);
  for (const ActorId key : keys) EXPECT_LT(scene.position(key).y, -3);
}

TEST(Dynamics, ABounceKeepsTheLargerRestitutionsShareOfTheSpeed) {
  for (int i = 0; i < 20; ++i) {
    const float drop = 5 + static_cast<float>(i) / 100;
    Scene scene;
    scene.add(ground());
    Thing bouncy = ball({0, 0.5F + drop, 0});
    bouncy.surface().restitution = 0.8F;
    const ActorId key = scene.add(bouncy);
    scene.run(70);
    while (scene.motion(key).velocity.y > 0) scene.run(1);
    EXPECT_NEAR(scene.position(key).y, 0.5 + drop * 0.8 * 0.8, 0.2);
    scene.run(900);
    EXPECT_TRUE(scene.asleep(key));
  }
}

TEST(Dynamics, AStackOfTenStandsAndSleeps) {
  Scene scene;
  scene.add(ground());
  ActorId top;
  for (int i = 0; i < 10; ++i) top = scene.add(block({0, 0.5F + static_cast<float>(i), 0}));
  scene.run(1200);
  EXPECT_LT(distance(scene.position(top), {0, 9.5F, 0}), 0.05);
  EXPECT_TRUE(scene.asleep(top));
  EXPECT_TRUE(scene.dynamics.changed().empty());
  EXPECT_EQ(scene.contacts.resting.size(), 10U);
}

TEST(Dynamics, APyramidStandsAndSleeps) {
  Scene scene;
  scene.add(ground());
  ActorId top;
  for (int row = 0; row < 12; ++row) {
    const auto y = static_cast<float>(row);
    for (int i = 0; i < 12 - row; ++i) top = scene.add(block({(static_cast<float>(i) + y / 2) * 1.1F, y + 0.5F, 0}));
  }
  scene.run(300);
  EXPECT_LT(distance(scene.position(top), {6.05F, 11.5F, 0}), 0.05);
  EXPECT_TRUE(scene.asleep(top));
}

TEST(Dynamics, ASleepingStackFallsWhenItsSupportGoesMovesOrShrinks) {
  for (int way = 0; way < 3; ++way) {
    Scene scene;
    scene.add(ground());
    const ActorId shelf = scene.add(wall({0, 0, 0}, {1, 3, 1}));
    scene.add(block({0, 3.5F, 0}));
    const ActorId top = scene.add(block({0, 4.5F, 0}));
    scene.run(200);
    ASSERT_TRUE(scene.asleep(top));
    if (way == 0) scene.remove(shelf);
    if (way == 1) scene.edit(shelf, [](Thing& body) { body.motion.pose.position.x = 20; });
    if (way == 2) scene.edit(shelf, [](Thing& body) { body.pieces[0].solid.shape.halfExtents.y = 2.97F; });
    scene.run(200);
    EXPECT_NEAR(scene.position(top).y, way == 2 ? 4.47 : 1.5, 0.015) << way;
  }
}

TEST(Dynamics, ASleeperWakesWhenItIsHitOrPushed) {
  Scene scene;
  scene.add(ground());
  const std::array keys{scene.add(block({0, 0.5F, 0})), scene.add(block({0, 0.5F, 10}))};
  scene.run(100);
  ASSERT_TRUE(scene.asleep(keys[0]) && scene.asleep(keys[1]));
  scene.add(block({-2, 0.5F, 0}, {10, 0, 0}));
  scene.add(platform({-2, 1, 10}, {0.5F, 1, 2}, {1, 0, 0}));
  scene.run(180);
  EXPECT_GT(scene.position(keys[0]).x, 1);
  EXPECT_NEAR(scene.position(keys[1]).x, 2, 0.05);
}

TEST(Dynamics, SleepersAreLeftAloneWhileSomethingMovesFarAway) {
  Scene scene;
  scene.add(ground());
  for (int i = 0; i < 20; ++i) scene.add(block({static_cast<float>(i), 0.5F, 0}));
  const ActorId roller = scene.add(ball({0, 0.5F, 5}, {1, 0, 0}));
  scene.run(100);
  const MarkReader reader = scene.contacts.resting.addReader();
  scene.contacts.resting.takeAnyMark(reader);
  scene.run(100);
  EXPECT_FALSE(scene.contacts.resting.takeAnyMark(reader));
  EXPECT_EQ(scene.dynamics.changed().size(), 1U);
  ASSERT_EQ(scene.contacts.awake.size(), 1U);
  EXPECT_EQ(scene.contacts.awake[0].first.actor, roller);
}

TEST(Dynamics, APlatformCarriesABlockHoweverSlowly) {
  for (const Vec3 velocity : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0.01F, 0, 0}}) {
    Scene scene;
    scene.add(platform({0, -0.5F, 0}, {2, 0.5F, 2}, velocity));
    const ActorId key = scene.add(block({0, 0.5F, 0}, velocity));
    scene.run(600);
    EXPECT_LT(distance(scene.position(key), Vec3{0, 0.5F, 0} + velocity * 10), 0.02);
    EXPECT_EQ(scene.impacts.size(), 1U);
  }
}

TEST(Dynamics, AFastBodyDoesNotPassAThinWall) {
  for (int i = 0; i < 300; ++i) {
    const auto f = static_cast<float>(i);
    const Vec3 velocity{std::sin(f) * 20, std::cos(f) * 20, i < 150 ? 500 : f - 140};
    Thing body = std::array{ball({}, velocity), block({}, velocity), pill({}, velocity)}[i % 3];
    body.motion.pose.rotation = Quat::fromAxisAngle({1, f, 7}, f * 37);
    Scene scene;
    scene.add(wall({0, 0, 20}, {i % 2 == 0 ? 500.0F : 50'000.0F, 500, 0.005F}));
    const ActorId key = scene.add(body);
    scene.run(150);
    EXPECT_LT(scene.position(key).z, 20) << i;
    EXPECT_FALSE(scene.impacts.empty()) << i;
  }
}

TEST(Dynamics, AFastBodyIsNotStoppedByTheFloorThatItSlidesOn) {
  for (Thing body : {ball({0, 0.5F, 0}, {100, 0, 0}), block({0, 0.5F, 0}, {100, 0, 0})}) {
    Scene scene;
    scene.add(ground(500));
    body.surface().friction = 0;
    const ActorId key = scene.add(body);
    scene.run(60);
    EXPECT_LT(distance(scene.position(key), {100, 0.5F, 0}), 0.05);
  }
}

}  // namespace
}  // namespace troupe::detail
