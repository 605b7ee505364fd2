#include <cmath>

#include "parts/rig.hpp"

namespace troupe::test {
namespace {

constexpr Vec3 faraway{100, 0, 0};

bool holdsPoint(Rig<Triggers>& triggers, int volume, Vec3 point) {
  triggers.watch(ann);
  triggers.actors[ann].transform = {point, {}, {50, 50, 50}};
  triggers.step();
  return triggers.inside(volume, ann);
}

/// Two spheres at the origin, where Bob and then Ann are watched.
void addTwoSpheres(Rig<Triggers>& triggers) {
  triggers.addSphere({}, 1);
  triggers.addSphere({}, 2);
  triggers.watch(bob);
  triggers.watch(ann);
}

TEST(Triggers, OnlyThePositionIsTestedAndTheBoundaryIsInside) {
  Rig<Triggers> triggers({});
  const int box = triggers.addBox({10, 0, 0}, {1, 2, 3});
  const int sphere = triggers.addSphere({0, 10, 0}, 5);
  const int capsule = triggers.addCapsule({0, 0, 10}, 1, 2);
  EXPECT_TRUE(holdsPoint(triggers, box, {11, -2, 3}));
  EXPECT_FALSE(holdsPoint(triggers, box, {11.001F, 0, 0}));
  EXPECT_TRUE(holdsPoint(triggers, sphere, {3, 14, 0}));
  EXPECT_FALSE(holdsPoint(triggers, sphere, {3, 14.001F, 0}));
  EXPECT_TRUE(holdsPoint(triggers, capsule, {0, 3, 10}));
  EXPECT_TRUE(holdsPoint(triggers, capsule, {1, -2, 10}));
  EXPECT_FALSE(holdsPoint(triggers, capsule, {0.9F, 2.9F, 10}));
}

TEST(Triggers, ABoxAndACapsuleCanBeTurned) {
  Rig<Triggers> triggers({});
  const int box = triggers.addBox({}, {1, 1, 5}, Quat::fromYaw(45));
  const int capsule = triggers.addCapsule({}, 1, 5, Quat::fromAxisAngle({0, 0, 1}, 90));
  EXPECT_TRUE(holdsPoint(triggers, box, {3, 0, 3}));
  EXPECT_FALSE(holdsPoint(triggers, box, {-3, 0, 3}));
  EXPECT_TRUE(holdsPoint(triggers, capsule, {5.9F, 0, 0}));
  EXPECT_FALSE(holdsPoint(triggers, capsule, {0, 2, 0}));
}

TEST(Triggers, AnActorThatPassesRightThroughOrIsNotWatchedIsNotNoticed) {
  Rig<Triggers> triggers({});
  triggers.addSphere({}, 1);
  holdsPoint(triggers, 0, {-2, 0, 0});
  holdsPoint(triggers, 0, {2, 0, 0});
  EXPECT_EQ(triggers.heard(), "");
}

TEST(Triggers, AllExitsComeBeforeAllEntersByVolumeAndThenInTheOrderOfWatching) {
  Rig<Triggers> triggers({});
  triggers.addSphere(faraway, 1);
  addTwoSpheres(triggers);
  triggers.watch(bob);
  EXPECT_EQ(triggers.run(2), "enter 1 #2, enter 1 #1, enter 2 #2, enter 2 #1|");
  triggers.actors[ann].transform.position = triggers.actors[bob].transform.position = faraway;
  EXPECT_EQ(triggers.run(), "exit 1 #2, exit 1 #1, exit 2 #2, exit 2 #1, enter 0 #2, enter 0 #1");
}

TEST(Triggers, RemovingOrUnwatchingReportsExitsOnlyWhenAskedTo) {
  for (const Exits exits : {Exits::silent, Exits::reported}) {
    Rig<Triggers> triggers({});
    addTwoSpheres(triggers);
    triggers.run();
    triggers.unwatch(ann, exits);
    triggers.remove(1, exits);
    triggers.remove(7, exits);
    EXPECT_EQ(triggers.heard(), exits == Exits::reported ? "exit 0 #1, exit 1 #1, exit 1 #2" : "");
    EXPECT_EQ(triggers.count(0), 1);
    EXPECT_EQ(triggers.count(1), 0);
    EXPECT_EQ(triggers.run(), "");
  }
}

TEST(Triggers, ADestroyedActorIsUnwatchedInSilence) {
  Rig<Triggers> triggers({.watched = 2});
  addTwoSpheres(triggers);
  triggers.step();
  EXPECT_TRUE(triggers.refuses(R"(raise "watched")", [&] { triggers.watch(cat); }));
  triggers.actors[bob].alive = false;
  EXPECT_EQ(triggers.run(), "");
  EXPECT_EQ(triggers.count(0), 1);
  triggers.watch(cat);
  EXPECT_EQ(triggers.run(), "enter 0 #3, enter 1 #3");
}

TEST(Triggers, InsideAndCountReflectTheLastStepEvenInItsCallbacks) {
  Rig<Triggers> triggers({});
  addTwoSpheres(triggers);
  EXPECT_EQ(triggers.count(0), 0);
  triggers.step();
  triggers.actors[ann].transform.position = faraway;
  EXPECT_TRUE(triggers.inside(0, ann));
  EXPECT_EQ(triggers.count(0), 2);
  triggers.on("exit", [&] { triggers.report("{} {}", triggers.inside(1, ann), triggers.count(1)); });
  EXPECT_EQ(triggers.run(), "exit 0 #1, false 1, exit 1 #1");
}

TEST(Triggers, ANewVolumeTakesTheLowestFreeIndex) {
  Rig<Triggers> triggers({.volumes = 3});
  for (const int index : {0, 1, 2}) EXPECT_EQ(triggers.addSphere({}, 1), index);
  EXPECT_TRUE(triggers.refuses(R"(raise "volumes")", [&] { triggers.addSphere({}, 1); }));
  triggers.remove(1);
  EXPECT_TRUE(triggers.refuses("negative size", [&] { triggers.addBox({}, {1, -1, 1}); }));
  EXPECT_TRUE(triggers.refuses("finite", [&] { triggers.addSphere({}, NAN); }));
  EXPECT_EQ(triggers.addBox({}, {1, 1, 1}), 1);
}

TEST(Triggers, ACallbackThatRemovesAVolumeCancelsItsEntersAndOnlyWhoHasEnteredExits) {
  Rig<Triggers> triggers({});
  addTwoSpheres(triggers);
  triggers.on("enter", [&] {
    triggers.remove(0, Exits::reported);
    triggers.addSphere({}, 1);
  });
  EXPECT_EQ(triggers.run(2), "enter 0 #2, exit 0 #2, enter 1 #2, enter 1 #1|enter 0 #2, enter 0 #1");
}

TEST(Triggers, AnActorThatACallbackUnwatchesOrDestroysIsReportedNoMore) {
  Rig<Triggers> triggers({});
  addTwoSpheres(triggers);
  triggers.watch(cat);
  triggers.on("enter 0 #1", [&] {
    triggers.unwatch(bob);
    triggers.actors[cat].alive = false;
  });
  EXPECT_EQ(triggers.run(), "enter 0 #2, enter 0 #1, enter 1 #1");
  triggers.actors[ann].transform.position = faraway;
  triggers.on("exit", [&] { triggers.actors[ann].alive = false; });
  EXPECT_EQ(triggers.run(), "exit 0 #1");
}

TEST(Damage, ItWorksOnTheActorsOwnHealthWithinItsMaximum) {
  Rig<Damage> part({});
  part.actors[ann].health = 8;
  EXPECT_EQ(part.damage(ann, 3), 3);
  EXPECT_EQ(part.actors[ann].health, 5);
  EXPECT_EQ(part.fraction(ann), 0.5F);
  EXPECT_EQ(part.snapshot(), Rig<Damage>({}).snapshot());
  EXPECT_EQ(part.damage(ann, 99), 99);
  EXPECT_EQ(part.actors[ann].health, 0);
  part.actors[bob] = {.health = 0, .maxHealth = 0};
  EXPECT_EQ(part.fraction(bob), 0);
}

TEST(Damage, OnDamagePrecedesOnDeathAndBothAreToldTheSource) {
  FakeActors actors;
  std::string heard;
  const auto as = [&](std::string_view event) {
    return [&, event](ActorId actor, const DamageInfo& hit) {
      heard += fmt::format("{} {} {} {} {} at {};", event, hit.amount, hit.instigator.value, hit.causer.value,
                           hit.type.text(), actors[actor].health);
    };
  };
  Standalone<Damage> part({.onDamage = as("damage"), .onDeath = as("death")}, &actors);
  part.damage(ann, 10, {bob, cat, "fire"});
  EXPECT_EQ(heard, "damage 10 2 3 fire at 0;death 10 2 3 fire at 0;");
}

TEST(Damage, DeathIsReportedOnceUntilReviveOrForget) {
  Rig<Damage> part({});
  part.damage(ann, 10);
  EXPECT_EQ(part.damage(ann, 1), 0);
  part.kill(ann);
  EXPECT_TRUE(part.isDead(ann));
  EXPECT_EQ(part.heard(), "damage #1 10, death #1");
  part.revive(ann);
  EXPECT_EQ(part.fraction(ann), 1);
  part.kill(ann);
  part.forget(ann);
  EXPECT_FALSE(part.isDead(ann));
  EXPECT_EQ(part.fraction(ann), 0);
  part.damage(ann, 1);
  EXPECT_EQ(part.heard(), "death #1, damage #1 1, death #1");
}

TEST(Damage, HealReportsWhatItReallyRestoredAndDoesNothingForTheDead) {
  Rig<Damage> part({});
  part.actors[ann].health = 7;
  EXPECT_EQ(part.heal(ann, 5), 3);
  EXPECT_EQ(part.heal(ann, 5), 0);
  part.kill(ann);
  EXPECT_EQ(part.heal(ann, 5), 0);
  EXPECT_EQ(part.actors[ann].health, 0);
  EXPECT_EQ(part.heard(), "heal #1 3, death #1");
}

TEST(Damage, WritingHealthDirectlyReportsNoDeath) {
  Rig<Damage> part({});
  part.actors[ann].health = 0;
  EXPECT_EQ(part.run(), "");
  EXPECT_FALSE(part.isDead(ann));
  EXPECT_EQ(part.heal(ann, 1), 1);
}

TEST(Damage, InvulnerabilityLastsWholeSteps) {
  Rig<Damage> part({}, 4);
  part.setInvulnerable(ann, 0.7F);
  for (int step = 0; step < 3; ++step) {
    EXPECT_TRUE(part.isInvulnerable(ann));
    EXPECT_EQ(part.damage(ann, 1), 0);
    part.step();
  }
  part.damage(ann, 2);
  EXPECT_EQ(part.heard(), "damage #1 2");
}

TEST(Damage, ZeroSecondsOrForgetEndsInvulnerabilityAndKillIgnoresIt) {
  Rig<Damage> part({});
  for (const ActorId actor : {ann, bob, cat}) part.setInvulnerable(actor, 9);
  part.setInvulnerable(ann, 0);
  part.forget(bob);
  part.kill(cat);
  EXPECT_FALSE(part.isInvulnerable(ann));
  EXPECT_FALSE(part.isInvulnerable(bob));
  EXPECT_EQ(part.heard(), "death #3");
}

TEST(Damage, DamageThatOnDamageDealsCannotKillTwice) {
  Rig<Damage> part({});
  part.on("damage", [&] { part.damage(ann, 10); });
  part.damage(ann, 1);
  part.on("damage", [&] { part.damage(bob, 10); });
  part.damage(bob, 10);
  EXPECT_EQ(part.heard(), "damage #1 1, damage #1 10, death #1, damage #2 10, death #2");
}

TEST(Damage, OnDamageCanCallADeathOffAndOnDeathCanRevive) {
  Rig<Damage> part({});
  part.on("damage", [&] { part.revive(ann); });
  part.damage(ann, 10);
  part.on("death", [&] { part.revive(ann); });
  part.damage(ann, 11);
  EXPECT_EQ(part.heard(), "damage #1 10, damage #1 11, death #1");
  EXPECT_FALSE(part.isDead(ann));
  EXPECT_EQ(part.fraction(ann), 1);
}

TEST(Damage, ADestroyedActorIsLeftAloneAndFreesItsPlace) {
  Rig<Damage> part({.capacity = 1});
  part.kill(ann);
  EXPECT_TRUE(part.refuses(R"(raise "capacity")", [&] { part.damage(bob, 10); }));
  part.actors[ann].alive = part.actors[cat].alive = false;
  part.step();
  part.damage(cat, 10);
  part.kill(bob);
  EXPECT_EQ(part.heard(), "death #2");
}

TEST(Damage, AnAmountThatIsNegativeOrNotFiniteThrows) {
  Rig<Damage> part({});
  for (const float amount : {-1.0F, NAN, INFINITY}) {
    EXPECT_TRUE(part.refuses("an amount of damage", [&] { part.damage(ann, amount); }));
    EXPECT_TRUE(part.refuses("an amount of healing", [&] { part.heal(ann, amount); }));
  }
}

}  // namespace
}  // namespace troupe::test
