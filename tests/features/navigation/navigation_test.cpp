// Navigation meshes, paths and agents. A mesh keeps 0.375 m from walls, and its outline may stray by 0.125 m.
#include "games/yard/restoring.hpp"
#include "seeker.gen.hpp"
#include "support/heap.hpp"

namespace troupe::test {
namespace {

using NavStatus = NavInfo::Status;

LevelActor navBox() { return placed("NavMesh", "mesh", {}, Value::map({{"halfExtents", Vec3{15, 6, 15}}})); }
LevelActor seeker(const char* name, Vec3 from, Vec3 to) {
  return placed("Seeker", name, from, Value::map({{"place", to}}));
}

/// A wall across z = 0, with a gap around x = 0.
std::vector<LevelActor> roomsWithDoorway(float width) {
  return {flatGround(), navBox(), block("left", {-10 - width / 2, 1.5F, 0}, {10, 1.5F, 0.2F}),
          block("right", {10 + width / 2, 1.5F, 0}, {10, 1.5F, 0.2F})};
}

class Navigating : public Yard {
 public:
  NavPath path(Vec3 from, Vec3 to) { return world.scene().findPath(from, to, corners); }
  NavStatus statusOf(Name name) const { return actor(name).navigation().value().status; }

  std::array<Vec3, 32> corners;
};

TEST_F(Navigating, APathRoundAWallIsAsShortAsItsEndAllows) {
  load({flatGround(), navBox(), block("wall", {-2, 1.5F, 0}, {6, 1.5F, 0.2F})});
  run();
  const NavPath found = path({0, 0, -5}, {0, 0, 5});
  EXPECT_TRUE(found.complete);
  EXPECT_EQ(found.back(), (Vec3{0, 0, 5}));
  EXPECT_NEAR(found.length, 2 * std::hypot(4.375F, 4.5F) + 1, 0.4F);
  EXPECT_EQ(path({0, 0, -5}, {9, 0, -7}).size(), 1);
}

TEST_F(Navigating, NoPathAmongRandomBlocksComesNearOne) {
  Rng rng(5);
  std::vector<LevelActor> level{flatGround(), navBox()};
  for (int i = 0; i < 40; ++i)
    level.push_back(block("", {rng.uniform(-12, 12), 3, rng.uniform(-12, 12)}, {rng.uniform(0.2F, 2), 4, 0.3F},
                          Quat::fromYaw(rng.uniform(0, 180))));
  load(level);
  run();
  for (int i = 0; i < 300; ++i) {
    Vec3 from{rng.uniform(-14, 14), 0, -14.3F};
    const NavPath found = path(from, {rng.uniform(-14, 14), 0, 14.3F});
    ASSERT_TRUE(found.complete);
    EXPECT_LT(found.length, 1.35F * distance(from, found.back()));
    for (const Vec3 corner : found)
      ASSERT_FALSE(world.scene().sweep(SceneShape::sphere(0.1F), std::exchange(from, corner) + Vec3{0, 1, 0},
                                       corner + Vec3{0, 1, 0}))
          << i;
  }
}

TEST_F(Navigating, ItGoesOverStepsAndSlopesOnlyWithinItsLimits) {
  const auto reachesTopOf = [&](const LevelActor& obstacle, Vec3 top) {
    world.reset();
    load({flatGround(), navBox(), obstacle});
    run();
    return path({0, 0, -5}, top).complete;
  };
  EXPECT_TRUE(reachesTopOf(block("", {0, 0, 8}, {5, 0.3F, 5}), {0, 0.3F, 8}));
  EXPECT_FALSE(reachesTopOf(block("", {0, 0, 8}, {5, 0.6F, 5}), {0, 0.6F, 8}));
  EXPECT_TRUE(reachesTopOf(ramp(35), {0, 3.5F, 8}));
  EXPECT_FALSE(reachesTopOf(ramp(55), {0, 4.3F, 6}));
}

TEST_F(Navigating, AnAgentCrossesHillsOfTriangles) {
  const Asset hills = terrain("hills", 30, [](int x, int z) {
    return math::sin(static_cast<float>(x) / 3) + math::cos(static_cast<float>(z) / 4);
  });
  load({prop("hills"), navBox(), block("wall", {0, 0, 0}, {6, 5, 0.2F}), seeker("a", {0, -0.7F, -10}, {0, -0.8F, 10})},
       {{hills}});
  run(600);
  EXPECT_EQ(statusOf("a"), NavStatus::arrived);
}

TEST_F(Navigating, AnAgentStopsAtItsDistanceAndArrivesOnceForEachGoal) {
  load({flatGround(), navBox(), seeker("a", {}, {0, 0, 10})});
  actor("a").as<Seeker>().setStopDistance(3);
  run(300);
  EXPECT_NEAR(at("a").z, 7.15F, 0.15F);
  EXPECT_EQ(events("arrived").size(), 1);
  actor("a").as<Seeker>().setPlace(Vec3{-8, 0, 7});
  run(300);
  EXPECT_EQ(events("arrived").size(), 2);
  EXPECT_NEAR(yawOf(actor("a").rotation()), -90, 3);
  actor("a").as<Seeker>().setPlace({});
  run();
  EXPECT_EQ(statusOf("a"), NavStatus::idle);
}

TEST_F(Navigating, AnAgentCatchesUpWithACharacterThatMoved) {
  auto level = roomsWithDoorway(2);
  level.push_back(seeker("prey", {5, 0, -3}, {-8, 0, 8}));
  level.push_back(placed("Seeker", "hunter", {10, 0, -10}, Value::map({{"target", "prey"}})));
  load(level);
  run(700);
  EXPECT_EQ(statusOf("hunter"), NavStatus::arrived);
  EXPECT_LT(distance(at("hunter"), at("prey")), 1.2F);
}

TEST_F(Navigating, AShutDoorBlocksAPathUntilItOpens) {
  auto level = roomsWithDoorway(2);
  level.push_back(placed("Door", "door", {0, 1.2F, 0}));
  level.push_back(seeker("a", {3, 0, -5}, {0, 0, 5}));
  load(level);
  run(300);
  EXPECT_EQ(statusOf("a"), NavStatus::blocked);
  EXPECT_FALSE(path({0, 0, -0.46F}, {0, 0, 5}).complete);
  world.submit(command::Signal{"door", "open"});
  run(300);
  EXPECT_EQ(statusOf("a"), NavStatus::arrived);
}

TEST_F(Navigating, AnAgentGoesRoundADoorThatShutsBeforeIt) {
  load({flatGround(), navBox(), block("left", {-11, 1.5F, 0}, {10, 1.5F, 0.2F}),
        block("right", {4, 1.5F, 0}, {3, 1.5F, 0.2F}), placed("Door", "door", {0, 1.2F, 0})});
  world.submit(command::Signal{"door", "open"});
  run(70);
  load({seeker("a", {0, 0, -10}, {0, 0, 5})});
  run(10);
  EXPECT_NEAR(actor("a").navigation()->distance, 15, 0.5F);
  world.submit(command::Signal{"door", "close"});
  run(700);
  EXPECT_EQ(statusOf("a"), NavStatus::arrived);
}

struct Throng {
  float width;
  bool fromBothSides;
  bool toOnePlace;
};

class Thronging : public Navigating, public testing::WithParamInterface<Throng> {};

TEST_P(Thronging, TwentyGetThroughOneDoorway) {
  const auto [width, fromBothSides, toOnePlace] = GetParam();
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Rng rng(seed);
    auto level = roomsWithDoorway(width);
    for (int i = 0; i < 20; ++i) {
      const auto [row, column] = std::div(i, 5);
      const float side = fromBothSides && i % 2 == 0 ? -1 : 1;
      const Vec3 place{static_cast<float>(column - 2) * 2 + rng.uniform(-0.3F, 0.3F), 0,
                       side * (4 + static_cast<float>(row) * 2)};
      level.push_back(seeker("", place, toOnePlace ? Vec3{0, 0, -8} : Vec3{place.x, 0, -place.z}));
    }
    world.reset();
    load(level);
    run(40 * 60);
    for (const Seeker each : world.ofClass<Seeker>()) {
      ASSERT_EQ(each.navigation()->status, NavStatus::arrived) << "seed " << seed << ": " << toJson(each.position());
      EXPECT_GT(each.position().z * each.place()->z, 0);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Thronging,
                         testing::Values(Throng{1.2F, false, false}, Throng{2, false, false}, Throng{1.2F, false, true},
                                         Throng{2, true, false}, Throng{1.2F, true, false}));

TEST_F(Navigating, TwoWhoMeetHeadOnPassWithoutTouching) {
  load({flatGround(), navBox(), seeker("a", {0, 0, -5}, {0, 0, 5}), seeker("b", {0, 0, 5}, {0, 0, -5})});
  run(300);
  EXPECT_EQ(events("arrived").size(), 2);
  EXPECT_THAT(events("hit"), testing::Each(HasSubstr("ground")));
}

TEST_F(Navigating, WithoutAMeshAnAgentWalksStraight) {
  load({flatGround(), seeker("a", {}, {3, 0, 4})});
  run(120);
  EXPECT_THAT(at("a"), isNear({3, 0, 4}, 0.5F));
}

TEST_F(Navigating, ASaveKeepsTheBakedMeshUntilItIsBakedAgain) {
  load(roomsWithDoorway(2));
  run();
  actor("left").destroy();
  run();
  World resumed(makeGame());
  restore(resumed, saveOf(world));
  EXPECT_GT(resumed.scene().findPath({-9, 0, -3}, {-9, 0, 3}, corners).length, 15);
  resumed.submit(command::Signal{"mesh", "bake"});
  resumed.step();
  EXPECT_NEAR(resumed.scene().findPath({-9, 0, -3}, {-9, 0, 3}, corners).length, 6, 0.01F);
}

TEST_F(Navigating, GroundThatIsTooLargeIsRefused) {
  load({block("", {0, -1, 0}, {5000, 1, 5000}),
        placed("NavMesh", "mesh", {}, Value::map({{"halfExtents", Vec3{5000, 5, 5000}}}))});
  EXPECT_THAT([&] { run(); },
              ThrowsMessage<StepError>(testing::AllOf(HasSubstr("mesh cannot be baked"), HasSubstr("cellSize"))));
}

TEST_F(Navigating, AWarmStepAllocatesNothing) {
  if (!heapIsObserved()) GTEST_SKIP() << "a sanitizer has replaced the allocator";
  auto level = roomsWithDoorway(2);
  level.insert(level.end(), {seeker("a", {5, 0, -5}, {5, 0, 5}), seeker("b", {5, 0, 5}, {5, 0, -5})});
  load(level);
  run();
  world.keepEvents(false);
  Snapshot start;
  world.snapshot(start);
  std::size_t before = 0;
  for (int round = 0; round < 2; ++round) {
    world.restore(start);
    before = allocationCount();
    for (int step = 0; step < 300; ++step) world.step();
  }
  EXPECT_EQ(allocationCount(), before);
}

TEST(NavigationRestore, ARestoreAtAnyStepContinuesExactly) {
  Level level{.actors = roomsWithDoorway(2)};
  level.actors.push_back(placed("Door", "door", {0, 1.2F, 0}));
  for (int i = 0; i < 8; ++i) level.actors.push_back(seeker("", {static_cast<float>(i - 4), 0, -2}, {0, 0, 3}));
  expectRestoresToContinue(level, 240, 1, [](World& world, std::uint64_t seed) {
    Rng rng(seed * 1000 + static_cast<std::uint64_t>(world.now().value));
    if (rng.uniform() < 0.02F) world.submit(command::Signal{"door", "toggle"});
    if (rng.uniform() < 0.01F) world.submit(command::Signal{"mesh", "bake"});
    world.edit([&](Context& ctx) {
      for (Seeker each : ctx.ofClass<Seeker>()) {
        if (rng.uniform() < 0.01F) each.setPlace(Vec3{rng.uniform(-4, 4), 0, rng.uniform(-4, 4)});
      }
    });
    world.step();
  });
}

}  // namespace
}  // namespace troupe::test
