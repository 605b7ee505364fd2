// Nothing passes a fixed surface, and a surface in pieces acts as one.
#include <gtest/gtest.h>

#include "physics/scene.hpp"

namespace troupe::detail {
namespace {

const Polyhedron& twoTriangles() {
  static const Polyhedron mesh = plain(2000, 1);
  return mesh;
}

TEST(Surfaces, NoShapeOfAnySizeOrSpeedPassesAFixedSurface) {
  for (unsigned seed = 0; seed < 600; ++seed) {
    Dice dice(seed);
    const float size = dice.spanning(0.02F, 20);
    const Polyhedron fine = plain(size * 20, 30);
    const std::array floors{wall({0, -0.001F, 0}, {2000, 0.001F, 2000}), fixedThing(solidOf(twoTriangles())),
                            fixedThing(solidOf(fine))};
    Scene scene;
    scene.add(floors[seed % 3]);
    const float speed = dice.spanning(1, 300);
    Thing thing = dice.thing(size, {0, size * dice.between(2, 4), 0}, (dice.within(0.5F) - Vec3{0, 1, 0}) * speed);
    thing.motion.angularVelocity = dice.within(dice.spanning(0.1F, 40));
    const ActorId actor = scene.add(thing);
    const float edge = seed % 3 == 2 ? size * 18 : 1900;
    for (int step = 0; step < 120; ++step) {
      scene.run(1);
      const Vec3 at = scene.position(actor);
      if (std::max(std::abs(at.x), std::abs(at.z)) > edge) break;
      ASSERT_GT(scene.heightOf(actor), 0) << "seed " << seed << ", step " << step;
    }
  }
}

TEST(Surfaces, ABodyThatIsStruckOrCrushedDoesNotPassOne) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    Scene scene;
    scene.add(fixedThing(solidOf(twoTriangles())));
    const ActorId small = scene.add(dice.thing(0.2F, {0, dice.between(0.4F, 1), 0}));
    scene.add(weighing(dice.spanning(1, 1e5F), block({0, 2, 0}, {0, -dice.spanning(1, 200), 0})));
    for (int step = 0; step < 90 && length(scene.position(small)) < 1900; ++step) {
      ASSERT_GT(scene.heightOf(small), 0) << "seed " << seed << ", step " << step;
      scene.run(1);
    }
  }
}

TEST(Surfaces, AThinSlabComesToLieOnTriangles) {
  const Polyhedron fine = plain(30, 100);
  for (unsigned seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    Scene scene;
    scene.add(fixedThing(solidOf(seed % 2 == 0 ? fine : twoTriangles())));
    Thing slab = dynamicThing(boxOf({1, 0.015F, 1}), {0, dice.between(1.5F, 8), 0});
    const Vec3 axis = dice.within(1);
    slab.motion.pose.rotation = Quat::fromAxisAngle(axis, dice.between(10, 80));
    const ActorId actor = scene.add(slab);
    scene.run(360);
    EXPECT_NEAR(scene.position(actor).y, 0.015, 0.002) << seed;
    EXPECT_TRUE(scene.asleep(actor)) << seed;
  }
}

TEST(Surfaces, AFastBodyDoesNotPassADynamicOne) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    Dice dice(seed);
    const float radius = dice.spanning(0.02F, 1);
    const Solid solid = seed % 2 == 0 ? Solid{{.radius = radius}} : boxOf({radius, radius, radius});
    Scene scene(Vec3{});
    // The second is struck toward the third within a step.
    const std::array row{scene.add(dynamicThing(solid, {0, 0, -dice.between(3, 5)}, {0, 0, dice.spanning(10, 500)})),
                         scene.add(dynamicThing(solid, {})),
                         scene.add(dynamicThing(solid, {0, 0, radius * dice.between(2.5F, 5)}))};
    const float speed = scene.motion(row[0]).velocity.z;
    scene.run(40);
    const auto speedOf = [&](ActorId each) { return scene.motion(each).velocity.z; };
    EXPECT_TRUE(std::ranges::is_sorted(row, {}, [&](ActorId each) { return scene.position(each).z; })) << seed;
    EXPECT_NEAR(speedOf(row[0]) + speedOf(row[1]) + speedOf(row[2]), speed, speed * 1e-3) << seed;
    EXPECT_GT(speedOf(row[2]), speed * 0.33) << seed;
  }
}

TEST(Surfaces, AFastBodyThatJustMissesAnEdgeFliesOn) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    const Vec3 velocity{0, 0, dice.spanning(5, 200)};
    const Vec3 start{dice.between(1.002F, 1.05F), 0, -dice.between(2, 4)};
    Scene scene(Vec3{});
    scene.add(wall({}, {0.5F, 0.5F, 0.5F}));
    const ActorId actor = scene.add(seed % 2 == 0 ? ball(start, velocity) : block(start, velocity));
    scene.run(60);
    EXPECT_LT(distance(scene.motion(actor).velocity, velocity), 0.001 * velocity.z) << seed;
  }
}

/// Where it is after two seconds, and the highest that it has been.
std::pair<Vec3, float> slide(const std::vector<Thing>& floor, const Thing& thing) {
  Scene scene;
  for (const Thing& piece : floor) scene.add(piece);
  const ActorId actor = scene.add(thing);
  float top = 0;
  for (int step = 0; step < 120; ++step) {
    scene.run(1);
    top = std::max(top, scene.position(actor).y);
  }
  return {scene.position(actor), top};
}

TEST(Surfaces, ABodyRollsOrSlidesOverTilesAndTrianglesAsOverOneFloor) {
  std::vector<Thing> tiles;
  for (int i = 0; i < 900; ++i) {
    const auto [row, column] = std::div(i, 30);
    tiles.push_back(wall({static_cast<float>(row - 2), -0.5F, static_cast<float>(column - 2)}, {0.5F, 0.5F, 0.5F}));
  }
  const Polyhedron mesh = plain(30, 90);
  const Polyhedron brick(std::array<Vec3, 8>{{{-1, -0.5F, -1},
                                              {1, -0.5F, -1},
                                              {-1, -0.5F, 1},
                                              {1, -0.5F, 1},
                                              {-0.5F, 0.5F, 0},
                                              {0.5F, 0.5F, 0},
                                              {0, 0.5F, 0.5F},
                                              {0, 0.5F, -0.5F}}},
                         {});

  for (unsigned seed = 0; seed < 48; ++seed) {
    Dice dice(seed);
    const Vec3 start{dice.between(0, 1), 0.5F, dice.between(0, 1)};
    const Vec3 velocity = Quat::fromYaw(seed % 8 < 4 ? 0 : dice.between(0, 90)) * Vec3{0, 0, dice.spanning(0.3F, 12)};
    const Solid lying{{.kind = ShapeKind::capsule, .radius = 0.5F, .halfHeight = 0.7F},
                      {{}, Quat::fromAxisAngle({0, 0, 1}, 90)}};
    Thing thing = std::array{ball(start, velocity), block(start, velocity), dynamicThing(lying, start, velocity),
                             dynamicThing(solidOf(brick), start, velocity)}[seed % 4];
    thing.surface().friction = dice.between(0, 0.3F);
    const Vec3 whole = slide({ground()}, thing).first;
    for (const auto& [end, top] : {slide(tiles, thing), slide({fixedThing(solidOf(mesh))}, thing)}) {
      EXPECT_LT(distance(end, whole), 0.01 + 0.01 * length(velocity)) << seed;
      EXPECT_LT(top, 0.502) << seed;
    }
  }
}

TEST(Surfaces, ABodySlidesFromAFloorOntoARampAsHighAsItsSpeedTakesIt) {
  const Quat tilt = Quat::fromAxisAngle({1, 0, 0}, -5);
  Thing ramp = wall(tilt * Vec3{0, -0.5F, 20}, {5, 0.5F, 20});
  ramp.motion.pose.rotation = tilt;
  const Polyhedron mesh =
      terrain(40, 40, [](float /*x*/, float z) { return std::max(z, 0.0F) * math::tan(math::radians(5)); });
  for (unsigned seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    const float speed = dice.between(2, 3.5F);
    const Vec3 start{0, 0.5F, -dice.between(0.6F, 0.8F)};
    Thing thing = seed % 2 == 0 ? ball(start, {0, 0, speed}) : block(start, {0, 0, speed});
    thing.surface().friction = 0;
    Scene scene;
    if (seed % 4 < 2) scene.add(ground());
    scene.add(seed % 4 < 2 ? ramp : fixedThing(solidOf(mesh)));
    const ActorId actor = scene.add(thing);
    while (scene.motion(actor).velocity.z > 0) scene.run(1);
    EXPECT_NEAR(scene.position(actor).y - 0.5, speed * speed / 2 / 9.81, 0.02) << seed;
  }
}

}  // namespace
}  // namespace troupe::detail
