#include <fstream>

#include "games/stage/stage.hpp"
#include "support/rounding.hpp"

namespace troupe::test {
namespace {

class Replays : public Stage {
 public:
  Verdict verdict() {
    recorder.finish();
    return Replay(path).verify(game);
  }

  /// Plays the finished replay for this many steps, whether or not they have a hash.
  void playBack(int count) {
    const Replay replay(path);
    world.setLevelProvider(replay.levelsFor(world));
    begin(world, replay.start());
    for (int i = 0; i < count; ++i) {
      replay.script().submitNext(world);
      world.step();
    }
  }

  void provide(const Level& level) {
    world.setLevelProvider([=](const std::string&) { return std::make_shared<Level>(level); });
  }

  std::filesystem::path path = folder / "run.replay";
  RunStart start{std::make_shared<Level>(Level{{puppet("a"), {.actorClass = "Bag", .name = "bag"}}}), UINT64_MAX};
  Recorder recorder{world, start, path};
};

TEST_F(Replays, WhatIsRecordedSoFarIsAWholeReplayAndTheRecordingGoesOn) {
  const std::filesystem::path copy = folder / "copy.replay";
  for (const std::int64_t last : {0, 7, 100}) {
    while (world.now() < Step{last}) recorder.step();
    std::ofstream(copy, std::ios::binary) << recorder.soFar();
    const Verdict found = Replay(copy).verify(game);
    EXPECT_TRUE(found.matches);
    EXPECT_EQ(found.step, Step{last});
  }
  recorder.step();
  EXPECT_TRUE(verdict().matches);
}

TEST_F(Replays, VerifyNamesTheFirstStepAndTheFieldThatDiffer) {
  for (int i = 0; i < 100; ++i) recorder.step();
  cues.tick = [](Context& ctx, Puppet& self) { self.setCount(ctx.now() >= Step{70} ? 1 : 0); };
  const Verdict found = verdict();
  EXPECT_FALSE(found.matches);
  EXPECT_EQ(found.step, Step{70});
  EXPECT_EQ(found.fields, Lines{"Puppet.count"});
}

TEST_F(Replays, ARecordingCanBeginFromASave) {
  run(5);
  recorder = Recorder(world, {.save = std::make_shared<Save>(saveOf(world))}, folder / "later.replay");
  path = folder / "later.replay";
  world.submit(command::Destroy{"a"});
  recorder.step();
  const Verdict found = verdict();
  EXPECT_TRUE(found.matches);
  EXPECT_EQ(found.step, Step{6});
}

TEST_F(Replays, AReplayHoldsTheLevelsThatHooksAskedFor) {
  provide({{brick("b")}});
  cues.tick = [](Context& ctx, Puppet&) {
    if (ctx.now() == Step{2}) ctx.loadLevel("cellar");
  };
  for (int i = 0; i < 4; ++i) recorder.step();
  EXPECT_TRUE(actor("b"));
  EXPECT_TRUE(verdict().matches);
}

TEST_F(Replays, ACommandThatWasRefusedIsNotAcceptedOnItsWayThroughTheFile) {
  for (const Command& command : std::vector<Command>{
           command::Teleport{"a", {notANumber, 0, 0}},
           command::LoadLevel{},
           command::Destroy{""},
           command::Spawn{puppet("\xff")},
           command::SetProps{"bag", Value::map({{"coins", 9}, {"limit", notANumber}})},
           command::SetProps{"bag", Value::map({{"coins", 5.000000001}})},
           command::SetProps{"bag", Value::map({{"motto", "\xff"}})},
       }) {
    world.submit(command);
    recorder.step();
    EXPECT_THAT(warnings(), testing::ElementsAre(StartsWith("commandFailed")));
  }
  const Verdict found = verdict();
  EXPECT_TRUE(found.matches) << "step " << found.step.value;
}

TEST_F(Replays, AWellFormedCommandThatWasRefusedIsRefusedAgain) {
  world.submit(command::Teleport{"nobody", {0.1F, 1e-10F, 3}});
  recorder.step();
  const Lines recorded = warnings();
  recorder.finish();
  playBack(1);
  EXPECT_EQ(warnings(), recorded);
}

TEST_F(Replays, ACommandThatWasAcceptedHasTheSameEffectInTheReplay) {
  for (const Command& command : std::vector<Command>{
           command::Teleport{"a", {-0.0F, 1e-40F, 0.1F}, Quat{1, 2, 3, 4}},
           command::SetProps{"bag", Value::map({{"big", INT64_MAX}, {"weight", 0.1}, {"target", "#1"}})},
           command::SetProps{"bag", Value::map({{"big", 1e10F}, {"weight", 16777217.0}})},
           command::SetProps{"bag", {}},
           command::Spawn{{.actorClass = "StandIn", .tags = {"x", "x"}, .lifeSpan = 0}},
           command::Attach{ActorId{1}, "Bag#2", {}, {}, Vec3{1e-9F, 1, 1e9F}},
       }) {
    world.submit(command);
    recorder.step();
    EXPECT_THAT(warnings(), IsEmpty());
  }
  const Verdict found = verdict();
  EXPECT_TRUE(found.matches) << "step " << found.step.value;
}

TEST_F(Replays, AChangeFromOutsideTheRecordingIsRefused) {
  recorder.step();
  actor("a").setCount(1);
  EXPECT_THAT(thrownBy([&] { recorder.step(); }), HasSubstr("outside the recording"));
  EXPECT_TRUE(verdict().matches);
}

TEST_F(Replays, AFinishedRecorderRefusesToStep) {
  recorder.finish();
  EXPECT_THAT(thrownBy([&] { recorder.step(); }), HasSubstr("finished"));
}

TEST_F(Replays, AnUnfinishedRecordingLeavesAnExistingFileAlone) {
  recorder.step();
  recorder.finish();
  {
    const Recorder unfinished(world, start, path);
  }
  EXPECT_EQ(Replay(path).lastStep(), Step{1});
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
}

TEST_F(Replays, ARunThatFailsLeavesAWholeReplayThatLeadsToTheFailure) {
  cues.onSignal = [](Context&, Puppet&, Name) { throw Error("oops"); };
  recorder.step();
  world.submit(command::Signal{"a", "ping"});
  EXPECT_THROW(recorder.step(), StepError);
  EXPECT_THAT(thrownBy<StepError>([&] { verdict(); }), StartsWith("step 2: in onSignal"));
  EXPECT_THAT(thrownBy<StepError>([&] { playBack(2); }), StartsWith("step 2: in onSignal"));
  cues.onSignal = {};
  const Verdict found = verdict();
  EXPECT_EQ(std::pair(found.matches, found.mended), std::pair(true, std::optional(Step{2})));
}

TEST_F(Replays, AFailedStepThatWasRolledBackIsNotInTheReplay) {
  cues.onSignal = [](Context&, Puppet&, Name) { throw Error("oops"); };
  Snapshot before;
  world.snapshot(before);
  world.submit(command::Signal{"a", "ping"});
  EXPECT_THROW(recorder.step(), StepError);
  world.restore(before);
  recorder.step();
  const Verdict found = verdict();
  EXPECT_EQ(std::pair(found.matches, found.step), std::pair(true, Step{1}));
}

TEST_F(Replays, AReplayLeadsToAFailureInALevelThatAHookAskedFor) {
  provide({{brick("b")}});
  cues.tick = [](Context& ctx, Puppet&) { ctx.loadLevel("cellar"); };
  cues.construct = [](Context&, Puppet& self) {
    if (self.name() == "b") throw Error("oops");
  };
  recorder.step();
  EXPECT_THROW(recorder.step(), StepError);
  recorder.finish();
  EXPECT_THAT(thrownBy<StepError>([&] { playBack(2); }), StartsWith("step 2: in construct"));
}

TEST_F(Replays, AFileThatIsCutShortIsRefused) {
  recorder.step();
  recorder.finish();
  std::filesystem::resize_file(path, std::filesystem::file_size(path) - 1);
  EXPECT_THROW(Replay{path}, InputError);
}

TEST_F(Replays, TheHostsRoundingChangesNoLevelScriptOrReplay) {
  std::ofstream(folder / "level.yaml")
      << "{format: 1, actors: [{class: Puppet, name: a, position: [0.1, 0.3, 0.7], yaw: 10}]}";
  std::ofstream(folder / "script.yaml")
      << "{format: 1, commands: [{step: 1, do: setVelocity, actor: a, velocity: [0.1, 0.3, 0.7]}]}";
  const auto hashOfRun = [&] {
    Recorder own(world, {std::make_shared<Level>(readLevel(folder / "level.yaml", game))}, folder / "own.replay");
    readScript(folder / "script.yaml", game).submitNext(world);
    own.step();
    own.finish();
    EXPECT_TRUE(Replay(folder / "own.replay").verify(game).matches);
    return world.hash();
  };
  const std::uint64_t expected = hashOfRun();
  const RoundingDown host;
  EXPECT_EQ(hashOfRun(), expected);
}

}  // namespace
}  // namespace troupe::test
