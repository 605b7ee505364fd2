#include <map>

#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

constexpr Vec3 farAway{50, 0, 0};

class Overlap : public Stage {
 public:
  Overlap() { listenTo({"onBeginOverlap", "onEndOverlap"}); }

  /// Whether the two overlap in a world of their own.
  bool overlap(const LevelActor& zone, const LevelActor& visitor) {
    world.reset();
    load({zone, visitor});
    run();
    return !heard().empty();
  }

  const Lines begins{"zone.onBeginOverlap(a)", "a.onBeginOverlap(zone)"};
  const Lines ends{"zone.onEndOverlap(a)", "a.onEndOverlap(zone)"};
};

TEST_F(Overlap, APairBeginsOnceAndEndsOnceWithTheVolumesHookFirst) {
  load({puppet("a"), volume("zone")});
  run(3);
  EXPECT_EQ(heard(), begins);
  run(command::Teleport{"a", farAway});
  run(3);
  EXPECT_EQ(heard(), ends);
}

TEST_F(Overlap, AllEndsComeBeforeAllBeginningsEachByVolumeAndThenVisitor) {
  load({puppet("a", farAway), puppet("b", farAway), volume("near"), volume("far", farAway)});
  run();
  heard();
  world.submit(command::Teleport{"b", {}});
  run(command::Teleport{"a", {}});
  EXPECT_EQ(heard(), (Lines{"far.onEndOverlap(a)", "a.onEndOverlap(far)", "far.onEndOverlap(b)", "b.onEndOverlap(far)",
                            "near.onBeginOverlap(a)", "a.onBeginOverlap(near)", "near.onBeginOverlap(b)",
                            "b.onBeginOverlap(near)"}));
}

TEST_F(Overlap, TheTestIncludesTheBoundaryAndIsExactForTurnedAndScaledShapes) {
  EXPECT_TRUE(overlap(volume("zone"), puppet("a", {1, 0, 0})));
  EXPECT_FALSE(overlap(volume("zone"), puppet("a", {1.001F, 0, 0})));
  LevelActor beam = volume("zone");
  beam.rotation = Quat::fromYaw(45);
  beam.scale = {1, 1, 10};
  EXPECT_TRUE(overlap(beam, puppet("a", {3, 0, 3})));
  EXPECT_FALSE(overlap(beam, puppet("a", {3, 0, -3})));
}

TEST_F(Overlap, AVisitorIsNoticedByItsShapeOrByItsPositionAsItsClassSays) {
  EXPECT_TRUE(overlap(volume("zone"), {.actorClass = "Understudy", .position = {0.4F, 0, 0}}));
  EXPECT_FALSE(overlap(volume("zone"), {.actorClass = "Understudy", .position = {0.6F, 0, 0}}));
  EXPECT_FALSE(overlap(volume("zone"), {.actorClass = "Plain"}));
}

TEST_F(Overlap, EachOnesLayerMustBeInTheOthersMask) {
  const auto filtered = [](const char* name, const char* collision, const char* layer, const char* mask) {
    return puppet(name, {}, Value::map({{"collision", collision}, {"layer", layer}, {"mask", Value::list({mask})}}));
  };
  const LevelActor zone = filtered("zone", "overlap", "default", "pawn");
  EXPECT_TRUE(overlap(zone, filtered("a", "none", "pawn", "default")));
  EXPECT_FALSE(overlap(zone, filtered("a", "none", "projectile", "default")));
  EXPECT_FALSE(overlap(zone, filtered("a", "none", "pawn", "pawn")));
}

TEST_F(Overlap, APairHasOneOverlapHoweverManyShapesTouch) {
  load({puppet("zone", {}, Value::map({{"collision", "overlap"}, {"handCollision", "overlap"}})),
        puppet("a", {0, 0, 0.5F})});
  run();
  run(command::Teleport{"a", {0, 0, 1.8F}});   // In the hand alone.
  run(command::Teleport{"a", {0, 0, -0.8F}});  // In the root alone.
  EXPECT_EQ(heard(), begins);
}

TEST_F(Overlap, TwoVolumesInEachOtherHaveOneOverlapForAsLongAsEitherHoldsTheOther) {
  load({volume("zone"), volume("a")});
  run();
  actor("zone").setCollision(Puppet::Collision::none);
  run();
  EXPECT_EQ(heard(), begins);
  run(command::Teleport{"a", farAway});
  EXPECT_EQ(heard(), ends);
}

TEST_F(Overlap, DisablingAVolumeEndsItsOverlapsAndEnablingItBeginsThem) {
  load({volume("zone"), puppet("a")});
  run();
  heard();
  run(command::SetProps{"zone", Value::map({{"enabled", false}})});
  EXPECT_EQ(heard(), ends);
  run(command::SetProps{"zone", Value::map({{"enabled", true}})});
  EXPECT_EQ(heard(), begins);
}

TEST_F(Overlap, AnActorThatAHookSpawnsInsideOverlapsFromItsFirstStep) {
  load({volume("zone")});
  cues.tick = [](Context& ctx, Puppet&) { ctx.spawn<Puppet>({.name = "a"}); };
  run();
  EXPECT_THAT(heard(), IsEmpty());
  run();
  EXPECT_EQ(heard(), begins);
}

TEST_F(Overlap, DestructionEndsItOnceAndOnlyTheSurvivorHears) {
  load({volume("zone"), puppet("a"), puppet("b")});
  run();
  heard();
  run(command::Destroy{"a"});
  EXPECT_EQ(heard(), Lines{"zone.onEndOverlap(a)"});
  run(command::Destroy{"zone"});
  run();
  EXPECT_EQ(heard(), Lines{"b.onEndOverlap(zone)"});
}

TEST_F(Overlap, APairDoesNotBeginIfAnEarlierHookDestroyedOneSide) {
  load({volume("zone"), puppet("a"), puppet("b")});
  cues.onBeginOverlap = [](Context& ctx, Puppet&, Actor&) { ctx.named("zone").destroy(); };
  run(2);
  EXPECT_EQ(heard(), (Lines{"zone.onBeginOverlap(a)", "a.onBeginOverlap(zone)", "a.onEndOverlap(zone)"}));
}

TEST_F(Overlap, AllListsAreUpToDateBeforeTheFirstHook) {
  load({puppet("leaver"), volume("zone"), brick("a", farAway), puppet("b", farAway)});
  run();
  std::vector<Lines> lists;
  cues.onEndOverlap = [&](Context&, Puppet& self, Actor&) { lists.push_back(labelsOf(self.overlaps())); };
  run(command::Teleport{"zone", farAway});
  EXPECT_EQ(lists, (std::vector<Lines>{{"a", "b"}, {}}));
  EXPECT_EQ(labelsOf(actor("b").overlaps()), Lines{"zone"});
}

TEST_F(Overlap, TheGameReactsToANamedVolumeAfterTheHooksOfThePair) {
  const auto say = [](const char* what) {
    return [=](Context&, const Actor&, const Actor& visitor) { cues.calls.push_back(visitor.label() + what); };
  };
  game.triggers.on("zone", say(" came"), say(" went"));
  game.triggers.on("elsewhere", say(" is lost"));
  world = World(game);
  load({volume("zone"), puppet("a")});
  run();
  run(command::Destroy{"a"});
  EXPECT_EQ(heard(), (Lines{begins[0], begins[1], "a came", ends[0], "a went"}));
}

// So many that a grid sifts them before any exact test.
TEST_F(Overlap, ACrowdHasTheOverlapsThatEachOfItWouldHaveAlone) {
  Rng rng(1);
  std::vector<LevelActor> level{{.actorClass = "TriggerSphere", .name = "zone"}};
  for (int i = 0; i < 250; ++i)
    level.push_back({.actorClass = "Player", .position = rng.inBox({-30, -2, -3}, {30, 2, 3})});
  load(level);
  for (int round = 0; round < 12; ++round) {
    world.edit([&](Context& ctx) {
      ctx.named("zone").teleport({rng.uniform(-30, 30), 0, 0});
      ctx.find(ActorId{static_cast<std::uint64_t>(2 + round)}).setScale(Vec3{1, 1, 1} * static_cast<float>(1 + round));
    });
    std::map<ActorId, Vec3> starts;
    for (const Actor visitor : world.movers()) starts[visitor.id()] = visitor.position();
    run();
    const Actor zone = world.named("zone");
    for (const Actor visitor : world.movers()) {
      const float size = visitor.scale().x;
      const Vec3 gap = zone.position() - visitor.centre();
      const float beyondAxis = std::max(std::abs(gap.y) - 0.55F * size, 0.0F);
      const bool touches = length(Vec3{gap.x, beyondAxis, gap.z}) <= 1 + 0.35F * size;
      // One that its neighbours have shoved far is swept, and may have touched on its way.
      if (!touches && distance(starts[visitor.id()], visitor.position()) > 0.35F * size) continue;
      EXPECT_EQ(visitor.overlapsSince(zone).has_value(), touches) << visitor.label() << " in round " << round;
    }
  }
}

}  // namespace
}  // namespace troupe::test
