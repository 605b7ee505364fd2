#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

using Lifecycle = Stage;

TEST_F(Lifecycle, LoadingRunsEveryConstructAndLeavesTheWorldAtStepZero) {
  listenTo({"construct", "beginPlay", "tick"});
  load({puppet("a"), puppet("b")});
  EXPECT_EQ(world.now(), Step{0});
  EXPECT_EQ(heard(), (Lines{"a.construct", "b.construct"}));
  run();
  EXPECT_EQ(heard(), (Lines{"a.beginPlay", "b.beginPlay", "a.tick", "b.tick"}));
}

TEST_F(Lifecycle, AStepRunsItsPhasesInOrder) {
  cues.construct = [](Context&, Puppet& self) {
    if (self.name() == "zone") self.startTimer("first", steps(1));
  };
  LevelActor sunk = brick("sunk", {0, 0.49F, 0});
  sunk.lifeSpan = steps(1);
  load({ground(), volume("zone", {0, 1, 0}), sunk});
  listenTo({"onSignal", "beginPlay", "onTimer", "tick", "onHit", "onBeginOverlap", "onEndOverlap", "endPlay"});
  run(command::Signal{"zone", "ping"});
  EXPECT_EQ(heard(), (Lines{"zone.onSignal(ping)", "zone.beginPlay", "sunk.beginPlay", "zone.onTimer(first)",
                            "zone.tick", "sunk.tick", "sunk.onHit(ground)", "zone.onBeginOverlap(sunk)",
                            "sunk.onBeginOverlap(zone)", "zone.onEndOverlap(sunk)", "sunk.endPlay(lifeSpan)"}));
}

TEST_F(Lifecycle, HooksRunInSpawnOrderAcrossClasses) {
  load({brick("a"), puppet("b"), {.actorClass = "Understudy", .name = "c"}, brick("d", {5, 0, 0}), puppet("e")});
  listenTo({"tick"});
  run();
  EXPECT_EQ(heard(), (Lines{"a.tick", "b.tick", "c.tick", "d.tick", "e.tick"}));
  world.submit(command::Destroy{"b"});
  run(command::Spawn{puppet("f")});
  run();
  EXPECT_EQ(heard(), (Lines{"a.tick", "c.tick", "d.tick", "e.tick", "f.tick", "a.tick", "c.tick", "d.tick", "e.tick",
                            "f.tick"}));
}

TEST_F(Lifecycle, ActorSpawnedInAHookIsConstructedWithItsPropsAndFirstTicksInTheNextStep) {
  load({puppet("a")});
  cues.beginPlay = [](Context& ctx, Puppet& self) {
    if (self.name() == "a") ctx.spawn<Puppet>({.name = "b", .props = {.count = 7}});
  };
  cues.construct = [](Context&, Puppet& self) { EXPECT_EQ(self.count(), 7); };
  listenTo({"construct", "beginPlay", "tick"});
  run();
  EXPECT_EQ(heard(), (Lines{"a.beginPlay", "b.construct", "a.tick"}));
  run();
  EXPECT_EQ(heard(), (Lines{"b.beginPlay", "a.tick", "b.tick"}));
}

TEST_F(Lifecycle, ActorSpawnedByACommandPlaysInThatStepButWhatItsConstructSpawnsWaits) {
  cues.construct = [](Context& ctx, Puppet& self) {
    if (self.name() == "a") ctx.spawn<Puppet>({.name = "late"});
  };
  listenTo({"beginPlay", "tick"});
  world.submit(command::Spawn{puppet("a")});
  run(command::Spawn{puppet("b")});
  EXPECT_EQ(heard(), (Lines{"a.beginPlay", "b.beginPlay", "a.tick", "b.tick"}));
  run();
  EXPECT_EQ(heard(), (Lines{"late.beginPlay", "a.tick", "late.tick", "b.tick"}));
}

TEST_F(Lifecycle, AFailedSpawnGivesANullHandleUsesNoIdAndSaysWhy) {
  world.edit([](Context& ctx) {
    ctx.spawn<Understudy>({.name = "a"});
    EXPECT_FALSE(ctx.spawn<Puppet>({.name = "a"}));
    ctx.spawn<Understudy>();
    EXPECT_FALSE(ctx.spawn<Understudy>());
    EXPECT_EQ(ctx.spawn<Puppet>().id(), ActorId{3});
  });
  EXPECT_THAT(warnings(),
              testing::ElementsAre(R"(spawnFailed: the name "a" is in use)", HasSubstr("capacities.Understudy")));
}

TEST_F(Lifecycle, ACapacityCountsLivingActorsBeyondThoseOfLevels) {
  world.load({.actors = {{.actorClass = "Understudy"}}, .capacities = {{"Understudy", 1}}});
  world.edit([](Context& ctx) {
    Actor only = ctx.spawn<Understudy>();
    EXPECT_TRUE(only);
    EXPECT_FALSE(ctx.spawn<Understudy>());
    only.destroy();
    EXPECT_TRUE(ctx.spawn<Understudy>());
  });
}

TEST_F(Lifecycle, ADestroyedActorIsGoneAtOnceButForEndPlayWithTheFirstReason) {
  load({puppet("a"), puppet("b")});
  cues.tick = [](Context& ctx, Puppet&) {
    Actor victim = ctx.named("b");
    victim.destroy("eaten");
    victim.destroy("burnt");
    ctx.signal(victim, "ping");
    EXPECT_FALSE(victim.alive());
    EXPECT_FALSE(ctx.find(victim.id()));
    EXPECT_EQ(labelsOf(ctx.all()), Lines{"a"});
    EXPECT_TRUE(ctx.spawn<Puppet>({.name = "b"}));
  };
  listenTo({"tick", "onSignal", "endPlay"});
  run();
  EXPECT_EQ(heard(), (Lines{"a.tick", "b.endPlay(eaten)"}));
  EXPECT_EQ(actor("b").id(), ActorId{3});
}

TEST_F(Lifecycle, ActorsEndInSpawnOrderAndThenThoseThatTheirHooksDestroyed) {
  load({puppet("a"), puppet("b"), brick("c"), puppet("d")});
  cues.endPlay = [](Context& ctx, Puppet&, Name) { ctx.named("a").destroy("grief"); };
  listenTo({"endPlay"});
  world.submit(command::Destroy{"d"});
  run(command::Destroy{"c"});
  EXPECT_EQ(heard(), (Lines{"c.endPlay(destroyed)", "d.endPlay(destroyed)", "a.endPlay(grief)"}));
  EXPECT_EQ(labelsOf(world.all()), Lines{"b"});
}

TEST_F(Lifecycle, AnActorThatNeverBeganPlayStillEndsIt) {
  cues.construct = [](Context&, Puppet& self) { self.destroy(); };
  listenTo({"beginPlay", "tick", "endPlay"});
  load({puppet("a")});
  run(2);
  EXPECT_EQ(heard(), Lines{"a.endPlay(destroyed)"});
}

TEST_F(Lifecycle, AHandleFollowsItsActorAndNeverResolvesToAnother) {
  load({puppet("a"), puppet("b")});
  const Puppet first = actor("a");
  const Puppet second = actor("b");
  run(command::Destroy{"a"});
  run(command::Spawn{puppet("a")});
  EXPECT_EQ(second.name(), "b");
  EXPECT_FALSE(first.alive());
  EXPECT_THAT(thrownBy([&] { first.position(); }), HasSubstr("#1 was used after it had gone"));
  EXPECT_THAT(thrownBy([] { Actor().position(); }), HasSubstr("null actor handle"));
}

TEST_F(Lifecycle, ASubclassInheritsHooksAndCanCallTheOneThatItReplaces) {
  load({{.actorClass = "Understudy", .name = "a"}});
  listenTo({"beginPlay", "tick"});
  run();
  EXPECT_EQ(heard(), (Lines{"a.beginPlay(own)", "a.beginPlay", "a.tick"}));
}

TEST_F(Lifecycle, AResetStartsTheRunThatANewWorldStarts) {
  load({ground(), brick("a", {0, 0.5F, 0})});
  run(5);
  world.submit(command::Spawn{puppet("dropped")});
  world.reset(3);
  World fresh(game, 3);
  EXPECT_EQ(world.hash(), fresh.hash());
  EXPECT_NE(world.hash(), World(game, 4).hash());
  run();
  fresh.step();
  EXPECT_EQ(world.hash(), fresh.hash());
}

using Querying = Stage;

TEST_F(Querying, AClassIncludesItsSubclasses) {
  load({brick("a"), {.actorClass = "Plain"}, puppet("c")});
  EXPECT_EQ(labelsOf(world.all()), (Lines{"a", "Plain#2", "c"}));
  EXPECT_EQ(labelsOf(world.ofClass<Puppet>()), (Lines{"a", "c"}));
  EXPECT_EQ(labelsOf(world.ofClass(*world.actorClass("Brick"))), Lines{"a"});
  EXPECT_FALSE(world.named<Brick>("c"));
  EXPECT_EQ(world.actorClass("Ghost"), nullptr);
}

TEST_F(Querying, TagsAreTheClassesAndTheActorsOwn) {
  load({{.actorClass = "Understudy", .name = "a", .tags = {"red"}}, puppet("b")});
  actor("b").addTag("spare");
  EXPECT_EQ(labelsOf(world.withTag("spare")), (Lines{"a", "b"}));
  actor("a").removeTag("spare");
  EXPECT_EQ(labelsOf(world.withTag("spare")), Lines{"b"});
  EXPECT_TRUE(actor("a").hasTag("red"));
  EXPECT_THAT(labelsOf(world.withTag("blue")), IsEmpty());
}

TEST_F(Querying, AQueryVisitsNeitherWhatIsSpawnedNorWhatIsDestroyedOnTheWay) {
  load({puppet("a"), brick("b"), puppet("c"), brick("d")});
  Lines visited;
  world.edit([&](Context& ctx) {
    for (Actor each : ctx.all()) {
      visited.push_back(each.label());
      ctx.named("b").destroy();
      each.destroy();
      for (int i = 0; i < 100; ++i) ctx.spawn<Puppet>().destroy();  // Enough to move the table in memory.
      ctx.spawn<Brick>();
    }
  });
  EXPECT_EQ(visited, (Lines{"a", "c", "d"}));
}

using RandomStreams = Stage;

TEST_F(RandomStreams, DrawsFromOneStreamDoNotDisturbAnother) {
  const auto lootAfter = [&](int otherDraws) {
    std::uint32_t loot = 0;
    World(game, 5).edit([&](Context& ctx) {
      for (int i = 0; i < otherDraws; ++i) EXPECT_NE(ctx.rng().next(), ctx.rng("weather").next());
      loot = ctx.rng("loot").next();
    });
    return loot;
  };
  EXPECT_EQ(lootAfter(0), lootAfter(3));
}

}  // namespace
}  // namespace troupe::test
