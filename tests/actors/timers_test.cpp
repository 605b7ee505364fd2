#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

using Steps = std::vector<std::int64_t>;

class Timers : public Stage {
 public:
  Timers() {
    load({puppet("a"), brick("b")});
    cues.onTimer = [this](Context& ctx, Puppet&, Name) { fired.push_back(ctx.now().value); };
  }

  Steps fired;
};

TEST_F(Timers, ATimerOfNStepsStartedInStepSFiresOnceInStepSPlusN) {
  cues.tick = [](Context& ctx, Puppet& self) {
    if (self.name() == "a" && ctx.now() == Step{2}) self.startTimer("first", 0.5F);
  };
  run(12);
  EXPECT_EQ(actor("a").timeLeft("first"), steps(20));
  run(60);
  EXPECT_EQ(fired, Steps{32});
  EXPECT_EQ(actor("a").timeLeft("first"), std::nullopt);
}

TEST_F(Timers, ARepeatingTimerFiresUntilItIsStopped) {
  actor("a").repeatTimer("first", steps(3));
  run(10);
  actor("a").stopTimer("first");
  run(10);
  EXPECT_EQ(fired, (Steps{3, 6, 9}));
}

TEST_F(Timers, StartingATimerAgainReplacesIt) {
  actor("a").repeatTimer("first", steps(3));
  run(2);
  actor("a").startTimer("first", steps(3));
  run(10);
  EXPECT_EQ(fired, Steps{5});
}

TEST_F(Timers, TimersFireInSpawnOrderAndThenInDeclaredOrder) {
  actor("b").startTimer("first", 0);
  actor("a").startTimer("second", 0);
  actor("a").startTimer("first", 0);
  listenTo({"onTimer"});
  run();
  EXPECT_EQ(heard(), (Lines{"a.onTimer(first)", "a.onTimer(second)", "b.onTimer(first)"}));
}

TEST_F(Timers, ADueTimerDoesNotFireIfAnEarlierHookStoppedItOrDestroyedItsActor) {
  for (const Name timer : {"first", "second"}) {
    for (Puppet each : world.ofClass<Puppet>()) each.startTimer(timer, 0);
  }
  cues.onTimer = [](Context& ctx, Puppet& self, Name) {
    self.stopTimer("second");
    ctx.named("b").destroy();
  };
  listenTo({"onTimer"});
  run(2);
  EXPECT_EQ(heard(), Lines{"a.onTimer(first)"});
}

TEST_F(Timers, AnUnknownTimerIsAnErrorThatSuggestsTheNearest) {
  EXPECT_THAT(thrownBy([&] { actor("a").startTimer("frist", 1); }), HasSubstr(R"(did you mean "first")"));
}

using LifeSpans = Stage;

TEST_F(LifeSpans, AnActorTicksNTimesAndEndsInTheStepOfItsLastTickHoweverItWasSpawned) {
  const auto mortal = [](const char* name) {
    return LevelActor{.actorClass = "Puppet", .name = name, .lifeSpan = steps(2)};
  };
  cues.beginPlay = [](Context& ctx, Puppet& self) {
    if (self.name() == "level") ctx.spawn<Puppet>({.name = "hook", .lifeSpan = steps(2)});
  };
  listenTo({"tick", "endPlay"});
  load({mortal("level")});
  run(command::Spawn{mortal("command")});
  EXPECT_EQ(heard(), (Lines{"level.tick", "command.tick"}));
  run();
  EXPECT_EQ(heard(),
            (Lines{"level.tick", "command.tick", "hook.tick", "level.endPlay(lifeSpan)", "command.endPlay(lifeSpan)"}));
  run();
  EXPECT_EQ(heard(), (Lines{"hook.tick", "hook.endPlay(lifeSpan)"}));
}

TEST_F(LifeSpans, ALifeSpanCountsDownAndZeroCancelsIt) {
  load({puppet("a")});
  actor("a").setLifeSpan(steps(5));
  run(3);
  EXPECT_EQ(actor("a").lifeSpan(), steps(2));
  actor("a").setLifeSpan(0);
  run(5);
  EXPECT_TRUE(actor("a"));
}

using TickLocal = Stage;

TEST_F(TickLocal, TheLoopGivesTheBitsOfTheSameFormulaInScalarCode) {
  constexpr int count = 1100;
  const auto heightOf = [](std::uint64_t id) { return static_cast<float>(id) / 300; };
  std::vector<LevelActor> motes;
  for (int id = 1; id <= count; ++id) motes.push_back({.actorClass = "Mote", .position = {0, heightOf(id), 0}});
  load(motes);
  run(100);
  for (const Mote mote : world.ofClass<Mote>()) {
    float height = heightOf(mote.id().value);
    float speed = 0;
    int bounces = 0;
    for (int step = 0; step < 100; ++step) {
      speed -= 10 * world.dt();
      height += speed * world.dt();
      if (height >= 0) continue;
      height = -height;
      speed *= -0.8F;
      ++bounces;
    }
    ASSERT_EQ(std::tuple(mote.position().y, mote.velocity().y, mote.bounces()), std::tuple(height, speed, bounces));
  }
}

TEST_F(TickLocal, ItRunsBeforeTickAndOnlyForActorsThatArePlaying) {
  const LevelActor mote{.actorClass = "Mote", .position = {0, 9, 0}};
  load({mote, mote, mote, puppet("watcher")});
  std::vector<Actor> motes{world.find(ActorId{1}), world.find(ActorId{2}), world.find(ActorId{3})};
  cues.beginPlay = [&](Context& ctx, Puppet&) {
    motes[1].destroy();
    motes.push_back(ctx.spawn<Mote>({.position = mote.position}));
  };
  std::vector<bool> fell;
  cues.tick = [&](Context&, Puppet&) {
    for (const Actor& each : motes) fell.push_back(each.position().y < 9);
  };
  run();
  EXPECT_EQ(fell, (std::vector{true, false, true, false}));
}

}  // namespace
}  // namespace troupe::test
