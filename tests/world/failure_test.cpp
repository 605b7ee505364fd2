#include "games/stage/busy_world.hpp"
#include "games/stage/stage.hpp"
#include "support/rounding.hpp"

namespace troupe::test {
namespace {

using Failure = Stage;

TEST_F(Failure, AThrowNamesTheStepTheActorAndTheInnermostHook) {
  load({puppet("a"), brick("b")});
  run(2);
  cues.tick = [](Context& ctx, Puppet&) { ctx.signal(ctx.named("b"), "ping"); };
  cues.onSignal = [](Context&, Puppet&, Name) { throw std::runtime_error("oops"); };
  EXPECT_EQ(failureOfStep(), R"(step 3: in onSignal of Brick "b": oops)");
}

TEST_F(Failure, AThrowInTheGamesReactionNamesTheVolume) {
  game.triggers.on("zone", [](Context&, const Actor&, const Actor&) { throw std::runtime_error("oops"); });
  world = World(game);
  load({volume("zone"), puppet("a")});
  EXPECT_THAT(failureOfStep(), AllOf(StartsWith("step 1"), HasSubstr(R"("zone")"), HasSubstr("oops")));
}

TEST_F(Failure, EverySetterRefusesANaNNamesItsFieldAndStoresNothing) {
  load({brick("a"), puppet("b")});
  Puppet a = actor("a");
  const std::uint64_t before = world.hash();
  const Vec3 bad{0, notANumber, 0};
  EXPECT_THAT(thrownBy([&] { a.setPosition(bad); }), StartsWith(R"(position of Brick "a")"));
  EXPECT_THAT(thrownBy([&] { a.setRotation({infinity, 0, 0, 1}); }), StartsWith("rotation of"));
  EXPECT_THAT(thrownBy([&] { a.setScale(bad); }), StartsWith("scale of"));
  EXPECT_THAT(thrownBy([&] { a.applyImpulse(bad); }), StartsWith("velocity of"));
  EXPECT_THAT(thrownBy([&] { a.setHealth(infinity); }), StartsWith("health of"));
  EXPECT_THAT(thrownBy([&] { a.setHalfExtents(bad); }), StartsWith("halfExtents of"));
  EXPECT_THAT(thrownBy([&] { actor("b").attach(a, {.offset = bad}); }), StartsWith("attach was given a NaN"));
  EXPECT_EQ(world.hash(), before);
}

TEST_F(Failure, AnInfinityFromTickLocalNamesTheStepTheActorAndTheField) {
  load({{.actorClass = "Mote"},
        {.actorClass = "Mote", .velocity = {0, -1e30F, 0}, .props = Value::map({{"bounciness", 1e30F}})}});
  EXPECT_THAT(failureOfStep(), StartsWith("step 1: velocity of Mote#2"));
}

TEST_F(Failure, AFailedWorldRefusesToStepOrBeCopiedUntilItIsReset) {
  load({puppet("a")});
  cues.tick = [](Context&, Puppet&) { throw 42; };
  EXPECT_THROW(run(), StepError);
  cues.tick = {};
  EXPECT_THAT(failureOfStep(), HasSubstr("restored or reset"));
  Snapshot snapshot;
  EXPECT_THROW(world.snapshot(snapshot), StepError);
  EXPECT_THROW(saveOf(world), StepError);
  world.reset();
  EXPECT_NO_THROW(run());
}

TEST_F(Failure, ARestoreLeavesNoTraceOfAStepThatFailedInAnyHook) {
  cueBusyPlay();
  const Cues sound = cues;
  world.load(busyLevel());
  run(40);
  Snapshot snapshot;
  world.snapshot(snapshot);
  run(60);
  const std::uint64_t expected = world.hash();

  const auto fail = [](auto&&...) { throw Error("oops"); };
  const auto failIn = [&](auto& hook) {
    world.restore(snapshot);
    hook = fail;
    EXPECT_THROW(run(60), StepError);
    cues = sound;
    world.restore(snapshot);
    run(60);
    EXPECT_EQ(world.hash(), expected);
  };
  std::apply([&](auto&... hooks) { (failIn(hooks), ...); },
             std::tie(cues.construct, cues.beginPlay, cues.onTimer, cues.onSignal, cues.tick, cues.onHit, cues.onDamage,
                      cues.onBeginOverlap, cues.onEndOverlap, cues.endPlay));
}

TEST_F(Failure, HooksThatSetEachOtherOffWithoutEndFailTheStep) {
  load({puppet("a")});
  cues.onDamage = [](Context& ctx, Puppet& self, const DamageInfo&) { ctx.applyDamage(self, 1); };
  world.submit(command::Damage{"a", 1});
  EXPECT_THAT(failureOfStep(), HasSubstr("set each other off"));
}

TEST_F(Failure, AHookCannotStepItsOwnWorld) {
  load({puppet("a")});
  cues.tick = [&](Context&, Puppet&) { world.step(); };
  EXPECT_THAT(failureOfStep(), HasSubstr("from inside one of its hooks"));
}

TEST_F(Failure, ARefusedCommandGivesAWarningAndChangesNothing) {
  World untouched(game);
  for (World* each : {&world, &untouched}) each->load({{puppet("a")}});
  for (const Command& command : std::vector<Command>{
           command::Destroy{"nobody"},
           command::Destroy{"Brick#1"},
           command::Teleport{"a", {2e6F, 0, 0}},
           command::SetVelocity{"a", {notANumber, 0, 0}},
           command::SetProps{"a", Value::map({{"count", 1}, {"layer", "top"}})},
           command::Damage{"a", -1},
           command::Signal{"a", "shout"},
           command::Attach{"a", "nobody"},
           command::Spawn{{.actorClass = "Puppet", .owner = "nobody"}},
           command::LoadLevel{},
       }) {
    run(command);
    untouched.step();
    EXPECT_THAT(warnings(), testing::ElementsAre(StartsWith("commandFailed")));
    EXPECT_EQ(world.hash(), untouched.hash());
  }
}

using FloatMode = Stage;

TEST_F(FloatMode, TheHostsRoundingChangesNoHashAndOutlastsTheStep) {
  cueBusyPlay();
  const Level level = busyLevel();
  world.load(level);
  run(30);

  const RoundingDown host;
  World other(game);
  other.load(level);
  for (int i = 0; i < 30; ++i) other.step();
  EXPECT_EQ(other.hash(), world.hash());
  cues.tick = [](Context&, Puppet&) { throw Error("oops"); };
  EXPECT_THROW(other.step(), StepError);
  EXPECT_EQ(std::fegetround(), FE_DOWNWARD);
}

}  // namespace
}  // namespace troupe::test
