#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

/// Enough of each kind that every part of a step is shared: motes, dials that write names, and a pile of bricks.
Level crowdedLevel(int bricks) {
  Rng rng(1);
  Level level{.actors = {ground()}, .capacities = {{"Mote", 5000}}};
  for (int i = 0; i < 20'000; ++i) {
    level.actors.push_back({.actorClass = "Mote", .position = rng.inBox({}, {9, 9, 9})});
    if (i % 2 == 0) level.actors.push_back({.actorClass = "Dial", .props = Value::map({{"word", "Mote"}})});
  }
  for (int i = 0; i < bricks; ++i) {
    const auto [layer, place] = std::div(i, 100);
    const auto [row, column] = std::div(place, 10);
    const Vec3 onGrid{static_cast<float>(column), static_cast<float>(layer), static_cast<float>(row)};
    level.actors.push_back(
        brick("", onGrid * 1.01F + Vec3{-5, 0.5F, -5} + Vec3{0.5F, 0, 0.5F} * static_cast<float>(layer % 2)));
  }
  return level;
}

World worldOn(int threads, const Level& level) {
  Game game = makeGame();
  game.workers = Workers(threads);
  World world(game);
  world.load(level);
  return world;
}

/// Replaces some motes, and steps.
void churnMotes(World& world) {
  world.edit([](Context& ctx) {
    Rng& rng = ctx.rng();
    for (int i = ctx.now().value % 3 == 0 ? 50 : 0; i > 0; --i) {
      ctx.find(ActorId{static_cast<std::uint64_t>(rng.integer(2, 30'000))}).destroy();
      ctx.spawn<Mote>({.position = {0, 5, 0}});
    }
  });
  world.step();
}

TEST(Threads, AnyNumberGivesTheSameHashesAndARestoreContinuesWithAnother) {
  cues = {};
  const Level level = crowdedLevel(700);
  World alone = worldOn(1, level);
  std::array others{worldOn(2, level), worldOn(5, level)};
  World restored = worldOn(3, {});
  Snapshot snapshot;
  for (int step = 0; step < 10; ++step) {
    alone.snapshot(snapshot);
    restored.restore(snapshot);
    for (World* world : {&alone, &others.front(), &others.back(), &restored}) {
      churnMotes(*world);
      ASSERT_EQ(world->hash(), alone.hashFromScratch()) << "step " << step;
    }
  }
}

TEST(Threads, AFailureNamesTheEarliestActorAndARestoreMendsIt) {
  cues = {};
  const Level level = crowdedLevel(0);
  for (const int threads : {1, 4}) {
    World world = worldOn(threads, level);
    Snapshot start;
    for (int step = 1; step <= 2; ++step) {  // One goes forward, and one backward.
      world.step();
      world.snapshot(start);
      const std::uint64_t hash = world.hash();
      world.edit([](Context& ctx) {
        for (const std::uint64_t id : {29'000, 5, 15'002}) {
          Mote mote = ctx.find<Mote>(ActorId{id});
          mote.setPosition({3.4e38F, 5, 0});
          mote.setVelocity({3.4e38F, 0, 0});
        }
      });
      EXPECT_THAT(thrownBy<StepError>([&] { world.step(); }), HasSubstr("position of Mote#5 was given a NaN"));
      world.restore(start);
      EXPECT_EQ(world.hashFromScratch(), hash);
      world.step();
    }
  }
}

TEST(Threads, HugeValuesThatAreFiniteFailNothing) {
  World world = worldOn(1, {.actors = {{.actorClass = "Mote", .name = "mote"}}});
  world.edit([](Context& ctx) { ctx.named("mote").setPosition({3e38F, 3e38F, 3e38F}); });
  world.step();
  EXPECT_EQ(world.named("mote").position().x, 3e38F);
}

}  // namespace
}  // namespace troupe::test
