#include "games/stage/stage.hpp"
#include "support/heap.hpp"

namespace troupe::test {
namespace {

/// In every step, an actor is spawned with a name, a tag and a field of its own.
class Names : public Stage {
 public:
  Names() {
    load({puppet("spawner")});
    cues.tick = [](Context& ctx, Puppet&) {
      const std::string word = wordOf(ctx.now());
      ctx.spawn<Bag>(
          {.name = word, .props = {.word = "its " + word}, .tags = {"tag of " + word}, .lifeSpan = steps(2)});
      ctx.cue("cue of " + word, {});
    };
  }

  static std::string wordOf(Step step) {
    return "a name that is too long to be held in place, " + std::to_string(step.value);
  }

  static void expectNamesOfLastStep(const World& some) {
    const std::string word = wordOf(some.now());
    const Bag bag = some.named<Bag>(word);
    EXPECT_EQ(bag.name().text(), word);
    EXPECT_EQ(bag.word().text(), "its " + word);
    EXPECT_TRUE(bag.hasTag("tag of " + word));
  }

  /// Far more names than a world keeps in spare.
  static constexpr int manySteps = 5000;
};

TEST_F(Names, MemoryStaysFlatWhenEachSpawnHasNewOnes) {
  World client(game, Role::client);
  FrameReader reader(world);
  const auto peakOfSteps = [&](int count) {
    std::size_t peak = 0;
    for (int i = 1; i <= count; ++i) {
      run();
      applyFrame(client, encodeFrame(reader.read(), Seat{0}));
      if (i % 50 == 0) peak = std::max(peak, heapInUse());
    }
    return peak;
  };
  const std::size_t early = peakOfSteps(manySteps);
  EXPECT_LE(peakOfSteps(10 * manySteps), early + 200'000);
}

TEST_F(Names, ASnapshotKeepsThoseThatItsWorldHasForgotten) {
  run(10);
  Snapshot early;
  world.snapshot(early);
  const Value saved = saveOf(world).content;
  run(manySteps);
  expectNamesOfLastStep(world);
  World other(game);
  for (World* some : {&world, &other}) {
    some->restore(early);
    expectNamesOfLastStep(*some);
    EXPECT_EQ(saveOf(*some).content, saved);
  }
}

TEST_F(Names, RollingBackAtEveryStepContinuesExactly) {
  World straight(game);
  restore(straight, saveOf(world));
  Snapshot before;
  for (int i = 0; i < manySteps; ++i) {
    world.snapshot(before);
    run(2);
    world.restore(before);
    run();
    straight.step();
    ASSERT_EQ(world.hash(), straight.hash());
  }
  expectNamesOfLastStep(world);
}

TEST_F(Names, AFrameAndTheCuesThatWaitForTheNextKeepTheirs) {
  FrameReader reader(world);
  run();
  const Frame& first = reader.read();
  run(manySteps);
  EXPECT_EQ(first.actors.back().name.text(), wordOf(Step{1}));
  EXPECT_EQ(first.cues[0].name.text(), "cue of " + wordOf(Step{1}));
  EXPECT_EQ(reader.read().cues[0].name.text(), "cue of " + wordOf(Step{2}));
}

}  // namespace
}  // namespace troupe::test
