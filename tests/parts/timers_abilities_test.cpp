#include "parts/rig.hpp"

namespace troupe::test {
namespace {

Timers::Settings threeSlots() { return {.slots = {"a", "b", "c"}}; }

TEST(Timers, SecondsBecomeWholeStepsOnceAndCountDown) {
  Rig<Timers> timers(threeSlots(), 4);
  timers.start("a", 0.7F);
  EXPECT_EQ(timers.remaining("a"), 0.75F);
  EXPECT_EQ(timers.run(), "");
  EXPECT_EQ(timers.remaining("a"), 0.5F);
  EXPECT_EQ(timers.run(3), "|fire a|");
  EXPECT_EQ(timers.remaining("a"), 0);
}

TEST(Timers, ARepeatingTimerDoesNotDrift) {
  Rig<Timers> timers(threeSlots(), 60);
  timers.start("a", 0.11F, true);  // 6.6 steps.
  for (int period = 0; period < 1000; ++period) ASSERT_EQ(timers.run(7), "||||||fire a");
}

TEST(Timers, AZeroSecondTimerTakesOneStep) {
  Rig<Timers> timers(threeSlots());
  timers.start("a", 0);
  timers.start("b", 0, true);
  EXPECT_EQ(timers.heard(), "");
  EXPECT_EQ(timers.run(2), "fire a, fire b|fire b");
}

TEST(Timers, AllSlotsAdvanceFirstAndThenFireByAscendingSlot) {
  Rig<Timers> timers(threeSlots());
  timers.start("c", 5);
  timers.start("b", 1);
  timers.start("a", 1);
  timers.on("fire a", [&] { timers.report("b {} c {}", timers.fired("b"), timers.remaining("c")); });
  EXPECT_EQ(timers.run(), "fire a, b true c 4, fire b");
}

TEST(Timers, ARepeatingTimerIsRearmedBeforeItsCallbackWhichCanStopIt) {
  Rig<Timers> timers(threeSlots());
  timers.start("a", 2, true);
  timers.on("fire a", [&] {
    timers.report("{} left", timers.remaining("a"));
    timers.stop("a");
  });
  EXPECT_EQ(timers.run(5), "|fire a, 2 left|||");
}

TEST(Timers, FiredHoldsUntilTheNextStep) {
  Rig<Timers> timers(threeSlots());
  timers.start("a", 1);
  EXPECT_FALSE(timers.fired("a"));
  timers.step();
  timers.stop("a");
  timers.start("a", 5);
  EXPECT_TRUE(timers.fired("a"));
  timers.step();
  EXPECT_FALSE(timers.fired("a"));
}

TEST(Timers, StartReplacesARunningTimerAndStopEndsIt) {
  Rig<Timers> timers(threeSlots());
  timers.start("a", 1, true);
  timers.start("a", 2);
  timers.start("b", 1);
  timers.stop("b");
  EXPECT_EQ(timers.run(4), "|fire a||");
}

TEST(Timers, ACallbackStartsATimerForTheNextStepAndCannotUnfireOne) {
  Rig<Timers> timers(threeSlots());
  timers.start("a", 1);
  timers.start("b", 1, true);
  timers.on("fire a", [&] {
    timers.stop("b");
    timers.start("c", 0);
  });
  EXPECT_EQ(timers.run(3), "fire a, fire b|fire c|");
}

TEST(Timers, AResetInACallbackSilencesTheRest) {
  Rig<Timers> timers(threeSlots());
  timers.start("a", 1, true);
  timers.start("b", 1, true);
  timers.on("fire a", [&] { timers.reset(); });
  EXPECT_EQ(timers.run(2), "fire a|");
}

TEST(Timers, AnUnknownSlotOrASenselessTimeThrows) {
  Rig<Timers> timers({.slots = {"fuse"}});
  EXPECT_TRUE(timers.refuses(R"(no slot "fuze"; did you mean "fuse"?)", [&] { timers.start("fuze", 1); }));
  EXPECT_TRUE(timers.refuses("duration", [&] { timers.start("fuse", -1); }));
}

Abilities::Settings dashAndZap() { return {.abilities = {{"dash", 2, 2}, {"zap", 2}}}; }

TEST(Abilities, UseSpendsTheOwnersChargesUntilThereIsNone) {
  Rig<Abilities> abilities(dashAndZap());
  EXPECT_EQ(abilities.charges(ann, "dash"), 2);
  EXPECT_TRUE(abilities.use(ann, "dash"));
  EXPECT_TRUE(abilities.use(ann, "dash"));
  EXPECT_FALSE(abilities.use(ann, "dash"));
  EXPECT_EQ(abilities.heard(), "use #1 dash, use #1 dash");
  EXPECT_FALSE(abilities.ready(ann, "dash"));
  EXPECT_TRUE(abilities.ready(ann, "zap"));
  EXPECT_EQ(abilities.charges(Seat{1}, "dash"), 2);
}

TEST(Abilities, ChargesReturnOneAtATimeAndAUseLeavesTheClockRunning) {
  Rig<Abilities> abilities(dashAndZap());
  abilities.use(ann, "dash");
  abilities.step();
  abilities.use(ann, "dash");
  EXPECT_EQ(abilities.remaining(ann, "dash"), 1);
  EXPECT_EQ(abilities.run(5), "charge #1 dash||charge #1 dash||");
  EXPECT_EQ(abilities.charges(ann, "dash"), 2);
  EXPECT_EQ(abilities.remaining(ann, "dash"), 0);
}

TEST(Abilities, ACooldownTakesWholeStepsAndAtLeastOne) {
  Rig<Abilities> abilities({.abilities = {{"dash", 0.7F}, {"zap", 0}}}, 4);
  abilities.use(ann, "dash");
  abilities.use(ann, "zap");
  EXPECT_EQ(abilities.remaining(ann, "dash"), 0.75F);
  EXPECT_EQ(abilities.run(3), "charge #1 zap||charge #1 dash");
}

TEST(Abilities, ChargesAreReportedByOwnerAndThenAbility) {
  Rig<Abilities> abilities(dashAndZap());
  for (const AbilityOwner owner : {AbilityOwner(bob), {ann}, {Seat{3}}, {Seat{0}}}) abilities.use(owner, "zap");
  abilities.use(bob, "dash");
  EXPECT_EQ(abilities.run(2), "|charge 0 zap, charge 3 zap, charge #1 zap, charge #2 dash, charge #2 zap");
}

TEST(Abilities, AChargeThatReturnsInAStepCanBeUsedInThatStep) {
  Rig<Abilities> abilities(dashAndZap());
  abilities.use(ann, "zap");
  abilities.use(bob, "zap");
  abilities.on("charge #1", [&] {
    for (const AbilityOwner owner : {AbilityOwner(bob), {ann}, {Seat{0}}}) abilities.use(owner, "zap");
  });
  EXPECT_EQ(abilities.run(2), "|charge #1 zap, use #2 zap, use #1 zap, use 0 zap, charge #2 zap");
  EXPECT_EQ(abilities.run(2), "|charge 0 zap, charge #1 zap, charge #2 zap");
}

TEST(Abilities, TheChargeIsSpentBeforeOnUse) {
  Rig<Abilities> abilities(dashAndZap());
  abilities.on("use", [&] { abilities.report("again {}", abilities.use(ann, "zap")); });
  abilities.use(ann, "zap");
  EXPECT_EQ(abilities.heard(), "use #1 zap, again false");
}

TEST(Abilities, ADestroyedActorIsForgottenEvenIfACallbackDestroysIt) {
  Rig<Abilities> abilities(dashAndZap());
  for (const ActorId owner : {ann, bob, cat}) abilities.use(owner, "zap");
  abilities.actors[ann].alive = false;
  abilities.on("charge #2", [&] { abilities.actors[cat].alive = false; });
  EXPECT_EQ(abilities.run(3), "|charge #2 zap|");
}

TEST(Abilities, OneOwnerTooManyThrowsUntilAnotherHasAllItsCharges) {
  Rig<Abilities> abilities({.owners = 1, .abilities = {{"zap"}}});
  abilities.use(ann, "zap");
  EXPECT_TRUE(abilities.refuses(R"(raise "owners")", [&] { abilities.use(bob, "zap"); }));
  abilities.step();
  EXPECT_TRUE(abilities.use(bob, "zap"));
}

TEST(Abilities, AnUnknownAbilityOrNoOwnerThrows) {
  Rig<Abilities> abilities(dashAndZap());
  EXPECT_TRUE(abilities.refuses(R"(no ability "fly")", [&] { abilities.use(ann, "fly"); }));
  EXPECT_TRUE(abilities.refuses("needs an owner", [&] { abilities.use(ActorId{}, "zap"); }));
}

}  // namespace
}  // namespace troupe::test
