#include <troupe/premade/level_settings.gen.hpp>
#include <troupe/premade/spawner.gen.hpp>

#include "games/stage/stage.hpp"
#include "support/heap.hpp"

namespace troupe::test {
namespace {

using premade::LevelSettings;
using premade::Spawner;

class Spawns : public Stage {
 public:
  /// How many Puppets can be spawned until one fails.
  static int roomIn(World& some) {
    int count = 0;
    some.edit([&](Context& ctx) {
      while (ctx.spawn<Puppet>()) ++count;
    });
    return count;
  }
};

TEST_F(Spawns, OneThatLacksARequiredPropFailsAndUsesNoId) {
  world.edit([](Context& ctx) {
    EXPECT_FALSE(ctx.spawn<Spawner>({.name = "s"}));
    EXPECT_FALSE(ctx.spawn("Spawner"));
    EXPECT_EQ(ctx.spawn<Spawner>({.name = "s", .props = {.actorClass = "Plain"}}).id(), ActorId{1});
  });
  EXPECT_EQ(warnings(), Lines(2, R"(spawnFailed: a Spawner needs the prop "actorClass")"));
}

TEST_F(Spawns, AUniqueClassHasOneActorAtATime) {
  world.edit([](Context& ctx) {
    Actor first = ctx.spawn<LevelSettings>();
    EXPECT_FALSE(ctx.spawn("LevelSettings"));
    first.destroy();
    EXPECT_TRUE(ctx.spawn<LevelSettings>());
  });
  EXPECT_THAT(warnings(), testing::ElementsAre(HasSubstr("only one LevelSettings")));
}

TEST_F(Spawns, OneThatThrowsLeavesNothingBehind) {
  const std::uint64_t before = world.hash();
  world.edit([](Context& ctx) {
    EXPECT_THROW(ctx.spawn<Bag>({.name = "bag", .props = {.weight = notANumber}}), Error);
    EXPECT_THROW(ctx.spawn<Bag>({.name = "bag", .props = {.kind = "Nope"}}), Error);
    EXPECT_THROW(ctx.spawn<Puppet>({.name = "bag", .tags = {"good", ""}}), Error);
    EXPECT_THROW(ctx.spawn<Puppet>({.props = {.halfExtents = {infinity, 1, 1}}}), Error);
  });
  EXPECT_EQ(world.hash(), before);
  EXPECT_FALSE(world.named("bag"));
  EXPECT_EQ(roomIn(world), 64);
}

TEST_F(Spawns, OptionsAndFiltersKeepTheListsThatAreAssignedToThem) {
  load({ground()});
  SpawnOptions<Puppet::Props> few;
  SpawnOptions<Puppet::Props> many;
  SceneFilter filter;
  const auto assign = [&](Name tag, ActorId ignored) {
    few.tags = {tag};
    many.tags = {"a", "b", "c", "d", "e", tag};
    filter.ignore = {ignored};
  };
  assign("red", world.named("ground"));
  EXPECT_FALSE(world.scene().raycast({0, 1, 0}, {0, -1, 0}, filter));
  world.edit([&](Context& ctx) {
    EXPECT_TRUE(ctx.spawn<Puppet>(few).hasTag("red") && ctx.spawn<Puppet>(many).hasTag("red"));
  });
}

TEST_F(Spawns, AnyNumberOfFailuresIsCountedInLittleMemory) {
  world.keepEvents(true);
  const std::size_t before = heapInUse();
  world.edit([](Context& ctx) {
    for (int i = 0; i < 64 + 200'000; ++i) ctx.spawn<Puppet>({.name = "p" + std::to_string(i)});
  });
  EXPECT_LT(heapInUse() - before, 2'000'000);
  for (const auto events : {world.warnings(), world.events()}) {
    std::int64_t failures = 0;
    for (const Event& event : events) failures += event.kind == "spawnFailed" ? event.count : 0;
    EXPECT_EQ(failures, 200'000);
  }
}

TEST_F(Spawns, TheCapacityIsOfLivingSpawnedActorsWhateverLevelsHaveComeAndGone) {
  for (int round = 0; round < 3; ++round) {
    load({puppet("a"), puppet("b")});
    world.submit(command::Destroy{"a"});
    run(command::Destroy{"b"});
  }
  load({puppet("stays")});
  run(command::Spawn{puppet("spawned")});
  World fresh(game);
  restore(fresh, savedThroughFile());
  EXPECT_EQ(roomIn(fresh), 63);
  EXPECT_EQ(roomIn(world), 63);
}

TEST_F(Spawns, ALevelIsRefusedIfItsCapacitiesPassTheLimitWithThoseOfEarlierOnes) {
  world.load({.capacities = {{"Plain", 1'500'000}}});
  EXPECT_THAT(thrownBy<InputError>([&] { world.load({.capacities = {{"Mote", 1'500'000}}}); }), HasSubstr("2000000"));
  world.load({.capacities = {{"Plain", 10}, {"Mote", 1'500'000}}});
  World fresh(game);
  EXPECT_NO_THROW(restore(fresh, savedThroughFile()));
}

}  // namespace
}  // namespace troupe::test
