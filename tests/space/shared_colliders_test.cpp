#include <latch>
#include <set>
#include <thread>

#include "games/yard/yard.hpp"
#include "support/heap.hpp"
#include "world/state_view.hpp"

namespace troupe::test {
namespace {

using Baked = std::weak_ptr<const detail::BakedCollider>;

Level floorAt(float height, const char* id = "floor", int cells = 8) {
  return {.assets = {{terrain(id, cells, [=](int, int) { return height; })}}};
}

Baked bakedIn(const World& world, Name asset = "floor") {
  return detail::Internals::of(world).colliders.held()->at(asset.id());
}

float floorOf(const World& world) { return world.scene().raycast({0.3F, 50, 0.4F}, {0.3F, -50, 0.4F}).point.y; }

class SharedCollider : public Yard {
 public:
  SharedCollider() { load({prop("floor")}); }

  World other{makeGame()};
};

TEST_F(SharedCollider, EqualOnesAreBakedOnceWhateverTheirWorldLevelOrAsset) {
  world.load(floorAt(1));
  other.load(floorAt(1, "deck"));
  EXPECT_EQ(bakedIn(other, "deck").lock(), bakedIn(world).lock());
  restore(other, saveOf(world));
  EXPECT_EQ(bakedIn(other).lock(), bakedIn(world).lock());
}

TEST_F(SharedCollider, NewAssetLeavesTheOthersAsTheyWereBaked) {
  world.load(floorAt(1));
  const Baked before = bakedIn(world);
  world.load(floorAt(2, "deck"));
  EXPECT_EQ(before.lock(), bakedIn(world).lock());
}

TEST_F(SharedCollider, SecondWorldAndSnapshotTakeNoMemoryForTheMesh) {
  if (!heapIsObserved()) GTEST_SKIP() << "a sanitizer has replaced the allocator";
  const Level level = floorAt(1, "floor", 200);
  world.load(level);
  const auto growthOf = [&](const Level& loaded) {
    const std::size_t before = heapInUse();
    World fresh(makeGame());
    fresh.load(loaded);
    Snapshot copy;
    fresh.snapshot(copy);
    return heapInUse() - before;
  };
  const std::size_t bytesOfVertices = std::span(level.assets->front().collider->vertices).size_bytes();
  EXPECT_LT(growthOf(level), growthOf(floorAt(1, "floor", 2)) + bytesOfVertices / 10);
}

TEST_F(SharedCollider, LevelThatIsEditedGivesItsNewCollider) {
  Level level = floorAt(1);
  world.load(level);
  const std::uint64_t before = world.hash();
  for (Vec3& vertex : level.assets->front().collider->vertices) vertex.y = 2;
  EXPECT_NEAR(floorOf(world), 1, 1e-5);
  world.load(level);
  EXPECT_NEAR(floorOf(world), 2, 1e-5);
  EXPECT_NE(world.hash(), before);
  level.assets->front().collider->triangles.back()[0] = UINT32_MAX;
  EXPECT_THROW(world.load(level), InputError);
}

TEST_F(SharedCollider, HashHasAllThatAKindUsesAndNothingElse) {
  using enum Collider::Kind;
  const auto hashWith = [&](const Collider& collider) {
    other.load({.assets = {{{.id = "a", .collider = collider}}}});
    return other.hash();
  };
  const std::vector<std::pair<std::function<void(Collider&)>, std::set<Collider::Kind>>> editsAndUsers{
      {[](Collider& c) { c.offset.x = 1; }, {box, sphere, capsule}},
      {[](Collider& c) { c.halfExtents.z = 2; }, {box}},
      {[](Collider& c) { c.radius = 2; }, {sphere, capsule}},
      {[](Collider& c) { c.halfHeight = 2; }, {capsule}},
      {[](Collider& c) { c.vertices.back().y = 2; }, {convexHull, mesh}},
      {[](Collider& c) { c.triangles.back() = {0, 2, 1}; }, {mesh}}};
  for (const Collider::Kind kind : {box, sphere, capsule, convexHull, mesh}) {
    const Collider original{kind, {}, {1, 1, 1}, 1, 1, {{}, {1, 0, 0}, {0, 0, 1}}, {{0, 1, 2}}};
    for (const auto& [edit, users] : editsAndUsers) {
      Collider edited = original;
      edit(edited);
      EXPECT_EQ(hashWith(edited) != hashWith(original), users.contains(kind));
    }
  }
}

TEST_F(SharedCollider, ItIsFreedWithTheLastLevelWorldOrSnapshotThatHasIt) {
  std::array<int, 3> order{0, 1, 2};
  do {
    std::optional<Level> level = floorAt(1);
    world.load(*level);
    Snapshot snapshot;
    world.snapshot(snapshot);
    const Baked baked = bakedIn(world);
    const std::array<std::function<void()>, 3> letGo{[&] { level.reset(); }, [&] { world.reset(); },
                                                     [&] { snapshot = {}; }};
    for (const int user : order) {
      EXPECT_FALSE(baked.expired());
      letGo[user]();
    }
    EXPECT_TRUE(baked.expired());
  } while (std::ranges::next_permutation(order).found);
}

TEST_F(SharedCollider, ItIsFreedWhenALaterLevelReplacesIt) {
  world.load(floorAt(1));
  const Baked baked = bakedIn(world);
  run();
  world.load(floorAt(2));
  EXPECT_TRUE(baked.expired());
}

TEST_F(SharedCollider, SnapshotOutlivesItsWorldAndItsLevel) {
  Snapshot snapshot;
  world.load(floorAt(3));
  world.snapshot(snapshot);
  world = World(makeGame());
  other.restore(snapshot);
  EXPECT_NEAR(floorOf(other), 3, 1e-5);
}

TEST_F(SharedCollider, WarmRollbackAcrossAReplacementAllocatesNothing) {
  load({placed("Crate", "crate", {0, 3, 0})});
  std::array<Snapshot, 2> snapshots;
  for (const int height : {0, 1}) {
    world.load(floorAt(static_cast<float>(height)));
    world.snapshot(snapshots[height]);
  }
  Snapshot spare;
  const auto play = [&] {
    for (const Snapshot& snapshot : snapshots) {
      world.restore(snapshot);
      for (int step = 0; step < 60; ++step) world.step();
      world.snapshot(spare);
    }
  };
  play();
  play();
  const std::size_t before = allocationCount();
  play();
  EXPECT_EQ(allocationCount(), before);
}

TEST_F(SharedCollider, WorldsOnSeveralThreadsShareOneLevel) {
  constexpr int count = 4;
  Level level = floorAt(1, "floor", 40);
  level.actors = {prop("floor"), placed("Crate", "crate", {0, 2, 0})};
  std::vector<World> worlds;
  worlds.reserve(count);
  for (int i = 0; i < count; ++i) worlds.emplace_back(makeGame());
  std::latch ready(count);
  const auto play = [&](World& own) {
    ready.arrive_and_wait();
    own.load(level);
    for (int step = 0; step < 60; ++step) {
      own.load(floorAt(static_cast<float>(step % 2), "unused"));  // Baked and freed while others look for it.
      own.step();
    }
  };
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (World& own : worlds) threads.emplace_back(play, std::ref(own));
  threads.clear();
  for (const World& each : worlds) {
    EXPECT_EQ(bakedIn(each).lock(), bakedIn(worlds.front()).lock());
    EXPECT_EQ(each.hash(), worlds.front().hash());
  }
}

/// Now and then it gives the floor another of a few shapes, or takes its collider away.
void stepAndReshape(World& world, std::uint64_t seed) {
  Rng rng(seed * 1000 + static_cast<std::uint64_t>(world.now().value));
  if (rng.uniform(0.0F, 1.0F) < 0.1F) {
    const float slope = std::floor(rng.uniform(0.0F, 4.0F)) / 50;
    Asset floor = terrain("floor", 12, [&](int x, int) { return slope * static_cast<float>(x); });
    if (slope == 0) floor.collider.reset();
    world.submit(command::LoadLevel{std::make_shared<Level>(Level{.assets = {{floor}}})});
  }
  world.step();
}

TEST_F(SharedCollider, RestoreAtAnyStepContinuesExactlyWhileLevelsReplaceIt) {
  const Game game = makeGame();
  for (std::uint64_t seed = 0; seed < 2; ++seed) {
    world.reset();
    load({prop("floor"), placed("Crate", "crate", {0, 1, 0}), placed("Ball", "ball", {2, 1, 0}),
          placed("Walker", "hero", {-2, 1, 0})},
         floorAt(0).assets);
    Snapshot snapshot;
    for (int step = 0; step < 100; ++step) {
      world.snapshot(snapshot);
      World fresh(game);
      World fromSave(game);
      fresh.restore(snapshot);
      other.restore(snapshot);
      restore(fromSave, saveOf(world));
      stepAndReshape(world, seed);
      for (World* copy : {&fresh, &fromSave, &other}) {
        stepAndReshape(*copy, seed);
        ASSERT_EQ(copy->hash(), world.hashFromScratch()) << "seed " << seed << ", step " << step;
      }
      for (int i = 0; i < 3; ++i) stepAndReshape(other, seed + 1);  // A future that is taken back.
    }
  }
}

}  // namespace
}  // namespace troupe::test
