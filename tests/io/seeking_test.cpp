#include "games/stage/stage.hpp"
#include "io/replay/replay_data.hpp"

namespace troupe::test {
namespace {

constexpr std::int64_t keyframeSteps = 1800;  // Half a minute.

/// A run in which a puppet counts its ticks, and is told something else now and then.
class Seeking : public Stage {
 public:
  Seeking() {
    cues.tick = [this](Context& /*ctx*/, Puppet& self) {
      self.setCount(self.count() + 1);
      ++ticks;
    };
  }

  void playUntil(Recorder& recorder, std::int64_t last, int told) {
    while (world.now().value < last) {
      if (world.now().value % 500 == 0) world.submit(command::SetProps{"a", Value::map({{"count", told}})});
      recorder.step();
    }
  }

  Replay recorded(const RecordOptions& options = {}) {
    Recorder recorder(world, start, path, options);
    playUntil(recorder, 2 * keyframeSteps + 100, 1);
    recorder.finish();
    return Replay(path);
  }

  /// How many steps it takes.
  std::int64_t seek(const Replay& replay, World& seeker, std::int64_t step) {
    ticks = 0;
    replay.seek(seeker, Step{step});
    EXPECT_EQ(seeker.now(), Step{step});
    EXPECT_EQ(seeker.hashFromScratch(), replay.data().hashAt(Step{step})) << step;
    return ticks;
  }

  std::filesystem::path path = folder / "run.replay";
  RunStart start{std::make_shared<Level>(Level{{puppet("a")}}), 7};
  std::int64_t ticks = 0;
};

TEST_F(Seeking, PlaysOnlyTheStepsSinceTheLastKeyframe) {
  const Replay replay = recorded();
  for (const std::int64_t step : {0, 1, 1799, 1800, 1801, 2500, 3600, 3700}) {
    World seeker(game);
    EXPECT_EQ(seek(replay, seeker, step), step % keyframeSteps);
  }
  EXPECT_TRUE(replay.verify(game).matches);
}

TEST_F(Seeking, GoesOnFromTheWorldsOwnStepOnlyIfThatIsOneOfTheRun) {
  const Replay replay = recorded();
  seek(replay, world, 2000);
  EXPECT_EQ(seek(replay, world, 2010), 10);
  EXPECT_EQ(seek(replay, world, 2005), 205);
  world.edit([](Context& ctx) { ctx.named<Puppet>("a").setCount(-1); });
  EXPECT_EQ(seek(replay, world, 2010), 210);
}

TEST_F(Seeking, ACompactReplayIsPlayedFromItsStart) { EXPECT_EQ(seek(recorded({.compact = true}), world, 2000), 2000); }

TEST_F(Seeking, AKeyframeOfStepsThatWereTakenBackIsNotUsed) {
  Recorder recorder(world, start, path);
  playUntil(recorder, keyframeSteps - 300, 1);
  Snapshot earlier;
  world.snapshot(earlier);
  playUntil(recorder, keyframeSteps + 10, 1);
  world.restore(earlier);
  playUntil(recorder, keyframeSteps + 100, 2);
  recorder.finish();
  World seeker(game);
  seek(Replay(path), seeker, keyframeSteps + 50);
  EXPECT_EQ(seeker.named<Puppet>("a").count(), 2 + 350);
}

TEST_F(Seeking, AStepOutsideTheReplayIsRefused) {
  const Replay replay = recorded();
  EXPECT_EQ(thrownBy([&] { replay.seek(world, Step{3701}); }), "the replay has steps 0 to 3700, and not step 3701");
}

}  // namespace
}  // namespace troupe::test
