// Visitors and volumes that pass through each other within one step.
#include "games/yard/projectile.hpp"
#include "games/yard/restoring.hpp"

namespace troupe::test {
namespace {

LevelActor thinLine() {
  return placed("TriggerBox", "line", {}, Value::map({{"halfExtents", Vec3{500, 500, 0.001F}}}));
}

LevelActor launched(const char* actorClass, const char* name, Vec3 position, Vec3 velocity) {
  LevelActor actor = placed(actorClass, name, position);
  actor.velocity = velocity;
  return actor;
}

/// A projectile that goes to and fro through the line.
Level shuttle(Rng rng) {
  const float half = rng.uniform(0.5F, 3.0F);
  return {.actors = {thinLine(), block("", {0, 0, half + 1}, {9, 9, 1}), block("", {0, 0, -half - 1}, {9, 9, 1}),
                     Bouncer{{0, 0, -0.3F}, {0, 0, rng.uniform(3.0F, 400.0F)}},
                     launched("Flare", "", {-9, 0, 0.3F}, {rng.uniform(10.0F, 100.0F), 0, 0})}};
}

using Crossing = Yard;

TEST_F(Crossing, EachOfABodyACharacterOrAProjectileIsReportedOnceAtAnySpeed) {
  Rng rng(1);
  load({thinLine()});
  Lines expected;
  for (const char* actorClass : {"Puck", "Walker", "Shot"}) {
    for (int i = 0; i < 40; ++i) {
      const std::string name = actorClass + std::to_string(i);
      const Vec3 place{static_cast<float>(expected.size()) * 3, 0, rng.uniform(-3.0F, -1.0F)};
      load({launched(actorClass, name.c_str(), place,
                     {0, 0, i % 2 == 0 ? rng.uniform(8.0F, 30.0F) : rng.uniform(30.0F, 900.0F)})});
      if (i % 3 == 0 && actor(Name(name)).actorClass().name() == "Puck")
        actor(Name(name)).setAngularVelocity({0, 8, 0});
      expected.push_back("line " + name);
    }
  }
  run(60);
  for (const Name kind : {Name("beginOverlap"), Name("endOverlap")}) {
    Lines found = events(kind);
    for (std::string& line : found) line.erase(0, line.find("line"));
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected));
  }
}

TEST_F(Crossing, ToAndFroInSuccessiveStepsIsAnOverlapEachTime) {
  load({thinLine(), block("", {0, 0, 2}, {9, 9, 1}), block("", {0, 0, -2}, {9, 9, 1}),
        Bouncer{{0, 0, -0.5F}, {0, 0, 300}}});
  run(3);
  EXPECT_THAT(events("beginOverlap"), ElementsAre("1: line shot", "2: line shot", "3: line shot"));
  EXPECT_THAT(events("endOverlap"), ElementsAre("2: line shot", "3: line shot"));
}

TEST_F(Crossing, AFastVolumeOverlapsEachOfACrowdInItsWayOnceAndNoOther) {
  Rng rng(2);
  for (const float speed : {5.0F, 40.0F, 900.0F}) {
    world.reset();
    std::vector<LevelActor> level{launched("Flare", "", {0, 0, -1}, {0, 0, speed})};
    std::vector<ActorId> expected;
    for (std::uint64_t id = 2; id < 200; ++id) {
      const Vec3 place = rng.inBox({-2, -2, 1}, {2, 2, 9});
      level.push_back(placed("Ghost", "", place));
      if (length(place * Vec3{1, 1, 0}) < 0.5F + 0.02F) expected.push_back(ActorId{id});
    }
    load(level);
    std::vector<ActorId> found;
    for (int step = 0; step < 150; ++step) {
      world.step();
      for (const Event& event : world.events()) {
        if (event.kind == Name("beginOverlap")) found.push_back(event.other.id);
      }
    }
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected)) << speed;
  }
}

TEST_F(Crossing, TwoThatAreBothFastOverlapOnlyIfTheyMeet) {
  load({launched("Flare", "flare", {}, {0, 0, 600}), launched("Shot", "ahead", {0, 0, 1}, {0, 0, 600}),
        launched("Shot", "behind", {0, 0, -1}, {0, 0, 600}), launched("Shot", "oncoming", {0, 0, 3}, {0, 0, -600})});
  run(5);
  EXPECT_THAT(events("beginOverlap"), ElementsAre("1: flare oncoming"));
}

TEST(Shuttle, RestoreAtAnyStepContinuesExactly) {
  const auto advance = [](World& world, std::uint64_t seed) {
    if (Rng(seed * 1000 + static_cast<std::uint64_t>(world.now().value)).chance(0.2F))
      world.submit(command::Teleport{"shot", {0, 0, 0.3F}});
    world.step();
  };
  for (std::uint64_t seed = 0; seed < 6; ++seed) expectRestoresToContinue(shuttle(Rng(seed)), 60, seed, advance);
}

}  // namespace
}  // namespace troupe::test
