// What bodies do by the laws of mechanics.
#include <gtest/gtest.h>

#include "physics/scene.hpp"

namespace troupe::detail {
namespace {

constexpr float g = 9.81F;

/// Its top goes through the origin, and rises toward +Z.
Thing slope(float degrees) {
  const Quat tilt = Quat::fromAxisAngle({1, 0, 0}, -degrees);
  Thing thing = wall(tilt * Vec3{0, -0.5F, 0}, {90, 0.5F, 90});
  thing.motion.pose.rotation = tilt;
  return thing;
}

Thing onSlope(float degrees, Thing thing) {
  const Quat tilt = Quat::fromAxisAngle({1, 0, 0}, -degrees);
  thing.motion.pose = {tilt * thing.motion.pose.position, tilt};
  thing.motion.velocity = tilt * thing.motion.velocity;
  return thing;
}

TEST(Mechanics, EnergyNeverGrows) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    Scene scene;
    scene.add(ground());
    for (const float side : {-3.5F, 3.5F}) {
      scene.add(wall({side, 20, 0}, {0.5F, 20, 4}));
      scene.add(wall({0, 20, side}, {4, 20, 0.5F}));
    }
    const float bounce = std::array{0.0F, 0.5F, 0.9F}[seed % 3];
    for (int i = 0; i < 12; ++i) {
      const Vec3 place = Vec3{0, 2 + 1.6F * static_cast<float>(i), 0} + dice.within(1) * Vec3{1.5F, 0, 1.5F};
      Thing thing = dice.thing(0.5F, place, dice.within(5));
      thing.material.mass = dice.spanning(1, seed % 2 == 0 ? 3 : 100);
      thing.motion.angularVelocity = dice.within(5);
      for (Piece& piece : thing.pieces) piece.surface = {dice.between(0, 1), bounce};
      scene.add(thing);
    }
    // A body's velocity lags by half a sub-step, and contacts are springs, so it is not exact from step to step.
    const double slack = scene.energy() * 0.005;
    double least = scene.energy();
    for (int step = 0; step < 400; ++step) {
      scene.run(1);
      ASSERT_LT(scene.energy(), least + slack) << "seed " << seed << ", step " << step;
      least = std::min(least, scene.energy());
    }
  }
}

TEST(Mechanics, APerfectlyElasticBallKeepsItsHeight) {
  for (const float height : {0.2F, 0.5F, 2.0F, 20.0F}) {
    Scene scene;
    scene.add(ground());
    Thing elastic = ball({0, 0.5F + height, 0});
    elastic.surface().restitution = 1;
    const ActorId actor = scene.add(elastic);
    scene.run(3300);
    float top = 0;
    for (int step = 0; step < 300; ++step) {
      scene.run(1);
      top = std::max(top, scene.position(actor).y);
    }
    EXPECT_NEAR(top - 0.5, height, height * 0.02);
  }
}

TEST(Mechanics, ElasticBallsOfAnyMassesKeepTheirMomentumAndTheirSpeedApart) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    Dice dice(seed);
    const float mass = dice.spanning(0.01F, 100);
    const float speed = dice.spanning(2, 100);
    Scene scene(Vec3{});
    Thing striker = weighing(mass, ball({0, 0, -2}, {0, 0, speed}));
    striker.surface().restitution = 1;
    const std::array balls{scene.add(striker), scene.add(ball({}))};
    scene.run(60);
    EXPECT_NEAR(scene.motion(balls[0]).velocity.z, speed * (mass - 1) / (mass + 1), speed * 0.01) << seed;
    EXPECT_NEAR(scene.motion(balls[1]).velocity.z, speed * 2 * mass / (mass + 1), speed * 0.01) << seed;
  }
}

TEST(Mechanics, APlankThatIsSlidAnyWayGoesStraightAsFarAsFrictionLetsIt) {
  for (const float degrees : {0.0F, 30.0F, 45.0F, 90.0F}) {
    const Vec3 direction = Quat::fromYaw(degrees) * Vec3{0, 0, 1};
    Scene scene;
    scene.add(ground());
    const ActorId plank = scene.add(dynamicThing(boxOf({0.3F, 0.2F, 2}), {0, 0.2F, 0}, direction * 5));
    scene.run(120);
    EXPECT_LT(distance(scene.position(plank), Vec3{0, 0.2F, 0} + direction * (5 * 5 / (2 * 0.5F * g))), 0.05)
        << degrees;
    EXPECT_NEAR(yawOf(scene.motion(plank).pose.rotation), 0, 0.5) << degrees;
  }
}

TEST(Mechanics, ABlockHoldsOnASlopeUpToTheAngleOfItsFriction) {
  for (const float degrees : {26.0F, 28.0F}) {
    Scene scene;
    scene.add(slope(degrees));
    const Thing thing = onSlope(degrees, block({0, 0.5F, 0}));
    const ActorId actor = scene.add(thing);
    scene.run(180);
    const float angle = math::radians(degrees);
    const float pull = std::max(g * (math::sin(angle) - 0.5F * math::cos(angle)), 0.0F);
    EXPECT_NEAR(distance(scene.position(actor), thing.motion.pose.position), pull * 3 * 3 / 2, 0.005 + pull * 0.2);
  }
}

TEST(Mechanics, ABallThatRollsUpASlopeComesBack) {
  for (const float degrees : {0.2F, 1.0F, 5.0F}) {
    Scene scene;
    scene.add(slope(degrees));
    const float slowing = g * math::sin(math::radians(degrees)) * 5 / 7;
    Thing rolling = onSlope(degrees, ball({0, 0.5F, 0}, {0, 0, slowing * 5}));
    rolling.motion.angularVelocity = {slowing * 5 / 0.5F, 0, 0};
    const ActorId actor = scene.add(rolling);
    scene.run(600);
    EXPECT_NEAR(scene.motion(actor).velocity.z, -slowing * 5, slowing * 0.2) << degrees;
  }
}

TEST(Mechanics, RollingResistanceSlowsABallByItsShareOfTheWeight) {
  Scene scene;
  scene.add(ground());
  Thing rolling = ball({0, 0.5F, 0}, {0, 0, 2});
  rolling.motion.angularVelocity = {4, 0, 0};
  rolling.surface().rollingResistance = 0.05F;
  const ActorId actor = scene.add(rolling);
  scene.run(600);
  EXPECT_NEAR(scene.position(actor).z, 2 * 2 / (2 * 0.05 * g * 5 / 7), 0.1);
  EXPECT_TRUE(scene.asleep(actor));
}

TEST(Mechanics, AHalfBallHitSendsTheOtherBallOffAt30Degrees) {
  constexpr float radius = 0.03F;
  for (unsigned seed = 0; seed < 200; ++seed) {
    Dice dice(seed);
    Scene scene(Vec3{});
    Thing cue = dynamicThing({{.radius = radius}}, {-dice.between(0.2F, 0.4F), 0, 0}, {dice.between(0.7F, 4), 0, 0});
    cue.surface() = {.friction = 0, .restitution = 1};
    scene.add(cue);
    const ActorId struck = scene.add(dynamicThing({{.radius = radius}}, {0, 0, radius}));
    scene.run(40);
    const Vec3 velocity = scene.motion(struck).velocity;
    EXPECT_NEAR(math::degrees(math::atan2(velocity.z, velocity.x)), 30, 1.2) << seed;
  }
}

TEST(Mechanics, ABallBouncesAsHighOffALightCrateAsOffTheFloorUnderIt) {
  Scene scene;
  scene.add(ground());
  scene.add(block({0, 0.5F, 0}));
  Thing heavy = weighing(10, ball({0, 3.5F, 0}));
  heavy.surface().restitution = 0.8F;
  const ActorId actor = scene.add(heavy);
  scene.run(45);
  while (scene.motion(actor).velocity.y > 0) scene.run(1);
  EXPECT_NEAR(scene.position(actor).y - 1.5, 2 * 0.8 * 0.8, 0.08);
}

TEST(Mechanics, ABarrelOfManySidesRollsStraightOn) {
  std::vector<Vec3> corners;
  for (const float x : {-0.45F, 0.45F}) {
    for (int i = 0; i < 128; ++i)
      corners.push_back(Quat::fromAxisAngle({1, 0, 0}, static_cast<float>(i) * 360 / 128) * Vec3{x, 0.3F, 0});
  }
  const Polyhedron barrel(corners, {});
  Scene scene;
  scene.add(ground());
  Thing rolling = dynamicThing(solidOf(barrel), {0, 0.3F, 0}, {0, 0, 8});
  rolling.motion.angularVelocity = {8 / 0.3F, 0, 0};
  const ActorId actor = scene.add(rolling);
  scene.run(300);
  // Its corners resist by at most half the angle between them.
  EXPECT_GT(scene.motion(actor).velocity.z, 8 - 5 * g * (math::pi / 128) / 1.5 - 0.3);
  EXPECT_NEAR(scene.position(actor).x, 0, 0.5);
}

TEST(Mechanics, ASlowedBodyBlocksTheOneBehindIt) {
  for (const float scale : {0.0F, 0.1F, 0.5F}) {
    Scene scene(Vec3{});
    Thing slowed = ball({2, 0, 0}, {3, 0, 0});
    slowed.material.speedScale = scale;
    const std::array balls{scene.add(ball({}, {3, 0, 0})), scene.add(slowed)};
    scene.run(300);
    EXPECT_NEAR(scene.position(balls[1]).x - scene.position(balls[0]).x, 1, 0.02) << scale;
  }
}

TEST(Mechanics, ALockedAxisGivesWayToNothing) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    Scene scene;
    scene.add(ground());
    Thing flat = dice.thing(0.5F, {0, 2, 0}, dice.within(1));
    flat.material.lockPosition = AxisSet::z;
    flat.material.lockRotation = AxisSet::xy;
    flat.material.hasCentre = 1;
    const Vec3 axis = inverse(flat.motion.pose.rotation) * Vec3{0, 0, 1};
    const ActorId actor = scene.add(flat);
    scene.add(ball({0.2F, 1.8F, -2}, {0, 0, 10}));
    scene.run(240);
    EXPECT_EQ(scene.position(actor).z, 0) << seed;
    EXPECT_LT(distance(scene.motion(actor).pose.rotation * axis, {0, 0, 1}), 1e-4) << seed;
    EXPECT_GT(scene.position(actor).y, 0) << seed;
  }
}

TEST(Mechanics, ACubeHasTheSameInertiaAsABoxAHullAndEightSmallerCubes) {
  const Quat turn = Dice(1).rotation();
  std::vector<Vec3> corners;
  std::vector<Piece> eighths;
  for (unsigned i = 0; i < 8; ++i) {
    const Vec3 side{i % 2 == 0 ? 1.0F : -1.0F, i / 2 % 2 == 0 ? 1.0F : -1.0F, i / 4 == 0 ? 1.0F : -1.0F};
    corners.push_back(turn * side);
    eighths.push_back({.solid = boxOf({0.5F, 0.5F, 0.5F}, side / 2)});
  }
  const Polyhedron hull(corners, {});
  const Material material{.mass = 3};
  for (const std::vector<Piece>& pieces : {{{.solid = boxOf({1, 1, 1})}}, {{.solid = solidOf(hull)}}, eighths}) {
    const Bulk bulk = bulkOf(material, pieces);
    EXPECT_NEAR(bulk.volume, 8, 1e-3);
    // Its moment is m a² / 6 about any axis.
    EXPECT_LT(distance(turnBy(mobilityOf(material, bulk, Dice(2).rotation()), {2, 4, 6}), {1, 2, 3}), 1e-3);
  }
}

TEST(Mechanics, AHullIsAsFarInEveryDirectionAsItsFarthestPoint) {
  Dice dice(1);
  for (const std::size_t count : {1, 2, 3, 4, 20, 2000}) {
    std::vector<Vec3> points(count);
    for (Vec3& point : points) point = normalized(dice.within(1));
    const Hull hull(points);
    for (int i = 0; i < 500; ++i) {
      const Vec3 direction = normalized(dice.within(1));
      const Vec3 farthest = std::ranges::max(points, {}, [&](Vec3 point) { return dot(point, direction); });
      ASSERT_NEAR(dot(narrow(hull.at(hull.farthest(wide(direction)))), direction), dot(farthest, direction), 3e-4)
          << count;
    }
  }
}

}  // namespace
}  // namespace troupe::detail
