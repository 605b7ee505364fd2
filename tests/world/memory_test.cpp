#include <troupe/premade/classes.hpp>

#include "games/stage/busy_world.hpp"
#include "games/stage/stage.hpp"
#include "support/heap.hpp"

namespace troupe::test {
namespace {

class Memory : public Stage {
 public:
  void SetUp() override {
    if (!heapIsObserved()) GTEST_SKIP() << "a sanitizer has replaced the allocator";
  }

  void loadBusyLevel() {
    cueBusyPlay();
    world.load(busyLevel());
  }
};

TEST_F(Memory, BothMallocAndNewAreCounted) {
  void* volatile memory = nullptr;
  EXPECT_EQ(allocationsOf([&] { memory = std::malloc(8); }), 1);
  std::free(memory);
  EXPECT_EQ(allocationsOf([&] { memory = operator new(8, std::align_val_t{64}); }), 1);
  operator delete(memory, std::align_val_t{64});
}

TEST_F(Memory, TheBusyLevelHasEveryKindOfEvent) {
  loadBusyLevel();
  world.keepEvents(true);
  run(300);
  std::set<std::string_view> kinds;
  for (int i = 0; i < 300; ++i) {
    run();
    for (const Event& event : world.events()) kinds.insert(event.kind.text());
  }
  EXPECT_EQ(kinds, (std::set<std::string_view>{"construct", "beginPlay", "endPlay", "beginOverlap", "endOverlap", "hit",
                                               "damage", "heal", "death", "signal", "rang", "spawnFailed"}));
}

// Storage grows up to its peak, which random play has surely reached only for steps that have been run before.
TEST_F(Memory, StepsWithinEarlierPeaksAllocateNothing) {
  loadBusyLevel();
  world.keepEvents(true);
  Snapshot start;
  world.snapshot(start);
  run(600);
  world.restore(start);
  EXPECT_EQ(allocationsOf([&] { run(600); }), 0);
}

TEST_F(Memory, SteadySpawningAndDestroyingAllocatesNothing) {
  load({ground(), puppet("spawner"), volume("zone", {0, 1, 0})});
  cues.tick = [](Context& ctx, Puppet& self) {
    if (self.name() != "spawner" || ctx.now().value % 20 != 0) return;
    ctx.spawn<Brick>({.name = "shot", .position = {0, 1, 0}, .velocity = {0, -5, 0}, .lifeSpan = steps(15)});
    for (int i = 0; i < 62; ++i) ctx.spawn<Mote>({.lifeSpan = steps(1)});
  };
  run(40);
  EXPECT_EQ(allocationsOf([&] { run(2000); }), 0);
}

TEST_F(Memory, ItStaysFlatOverAMillionStepsOfSpawningAndDestroying) {
  load({puppet("spawner")});
  cues.tick = [](Context& ctx, Puppet&) { ctx.spawn<Mote>({.lifeSpan = steps(3)}); };
  run(1000);
  const std::size_t before = heapInUse();
  run(1'000'000);
  EXPECT_EQ(heapInUse(), before);
  EXPECT_TRUE(world.find(ActorId{1'001'001}));
}

TEST_F(Memory, AnIdleWorldOfThePremadeGameTakesUnderTwoMegabytes) {
  const std::size_t before = heapInUse();
  World idle(Game("premade", {}, premade::classes(), premade::game::definition()));
  idle.step();
  EXPECT_LT(heapInUse() - before, 2'000'000);
}

TEST_F(Memory, ABurstNoLargerThanAnEarlierOneAllocatesNothing) {
  load({puppet("spawner")});
  cues.tick = [](Context& ctx, Puppet&) {
    for (int i = 0; i < 130 && ctx.now().value % 2 == 1; ++i) ctx.spawn<Mote>({.lifeSpan = steps(1)});
  };
  run(2);
  EXPECT_EQ(allocationsOf([&] { run(400); }), 0);
}

TEST_F(Memory, AReusedSnapshotAndARestoreAllocateNothing) {
  loadBusyLevel();
  Snapshot start;
  Snapshot recent;
  const auto rollBackAllTheWay = [&] {
    for (int i = 0; i < 100; ++i) {
      world.snapshot(recent);
      run(4);
      world.restore(recent);
      run(2);
    }
    world.restore(start);
  };
  world.snapshot(start);
  rollBackAllTheWay();
  EXPECT_EQ(allocationsOf(rollBackAllTheWay), 0);
}

TEST_F(Memory, APlainActorTakesAtMost160Bytes) {
  constexpr std::size_t count = 100'000;
  const std::size_t before = heapInUse();
  load(std::vector<LevelActor>(count, {.actorClass = "Plain"}));
  run(3);
  for (std::uint64_t id = 1; id <= count; ++id) ASSERT_TRUE(world.find(ActorId{id}));
  EXPECT_EQ(world.all().count(), count);
  EXPECT_LE(heapInUse() - before, 160 * count);
}

}  // namespace
}  // namespace troupe::test
