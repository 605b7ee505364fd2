#include "parts/rig.hpp"

namespace troupe::test {
namespace {

constexpr Seat first{0};
constexpr Seat second{1};

Inventory::Settings smallBags() { return {.owners = 2, .slots = 4, .items = {{"potion", 3}, {"coin"}}}; }

/// Such as "potion 3||coin 1|".
std::string slotsOf(const Inventory& inventory, Seat owner) {
  std::string text;
  for (int index = 0; index < inventory.slotCount(); ++index) {
    const auto [item, count] = inventory.slot(owner, index);
    text.append(index > 0 ? "|" : "").append(count > 0 ? fmt::format("{} {}", item.text(), count) : "");
  }
  return text;
}

TEST(Inventory, AddFillsStacksUpToTheirLimitAndThenTheLowestEmptySlots) {
  Rig<Inventory> bags(smallBags());
  bags.add(first, "potion");
  bags.move(first, 0, 2);
  EXPECT_TRUE(bags.add(first, "potion", 6));
  EXPECT_TRUE(bags.add(first, "undeclared", 1000));
  EXPECT_EQ(slotsOf(bags, first), "potion 3|potion 1|potion 3|undeclared 1000");
  EXPECT_EQ(bags.count(first, "potion"), 7);
  EXPECT_EQ(bags.room(first, "potion"), 2);
  EXPECT_TRUE(bags.has(first, "potion", 7));
  EXPECT_FALSE(bags.has(first, "potion", 8));
  EXPECT_FALSE(bags.has(second, "potion"));
}

TEST(Inventory, RemoveTakesFromTheHighestSlotsFirst) {
  Rig<Inventory> bags(smallBags());
  bags.add(first, "potion", 7);
  EXPECT_TRUE(bags.remove(first, "potion", 2));
  EXPECT_EQ(slotsOf(bags, first), "potion 3|potion 2||");
  EXPECT_EQ(bags.heard(), "0 potion +7, 0 potion -2");
}

TEST(Inventory, ACallDoesAllOrNothing) {
  Rig<Inventory> bags(smallBags());
  bags.add(first, "potion", 10);
  bags.add(second, "potion", 5);
  bags.add(second, "coin", INT32_MAX);
  const Value before = bags.snapshot();
  bags.heard();
  EXPECT_FALSE(bags.add(first, "potion", 3));
  EXPECT_FALSE(bags.add(second, "coin"));
  EXPECT_FALSE(bags.remove(first, "potion", 11));
  EXPECT_FALSE(bags.transfer(second, first, "potion", 3));
  EXPECT_FALSE(bags.transfer(first, second, "coin"));
  EXPECT_TRUE(bags.transfer(first, first, "potion", 10));
  EXPECT_TRUE(bags.add(first, "coin", 0));
  EXPECT_EQ(bags.snapshot(), before);
  EXPECT_EQ(bags.heard(), "");
}

TEST(Inventory, ATransferIsReportedAfterTheWholeChangeByAscendingOwner) {
  Rig<Inventory> bags(smallBags());
  bags.add(second, "coin", 5);
  bags.heard();
  bags.on("0 coin", [&] { bags.report("{} and {}", bags.count(first, "coin"), bags.count(second, "coin")); });
  EXPECT_TRUE(bags.transfer(second, first, "coin", 4));
  EXPECT_EQ(bags.heard(), "0 coin +4, 4 and 1, 1 coin -4");
  bags.transfer(first, second, "coin");
  EXPECT_EQ(bags.heard(), "0 coin -1, 1 coin +1");
}

TEST(Inventory, AClearIsReportedAfterTheWholeChangeInItemOrder) {
  Rig<Inventory> bags({.items = {{"potion", 3}, {"coin"}}});
  for (const char* item : {"yam", "coin", "axe", "potion"}) bags.add(first, item, 4);
  bags.add(second, "coin");
  bags.heard();
  bags.on("0 potion", [&] { bags.report("{} yams", bags.count(first, "yam")); });
  bags.clear(first);
  EXPECT_EQ(bags.heard(), "0 potion -4, 0 yams, 0 coin -4, 0 axe -4, 0 yam -4");
  EXPECT_EQ(bags.count(second, "coin"), 1);
}

TEST(Inventory, AMoveMergesWhatFitsOrSwapsAndIsNotReported) {
  Rig<Inventory> bags(smallBags());
  bags.add(first, "potion", 5);
  bags.add(first, "coin");
  bags.heard();
  bags.move(first, 0, 1);
  EXPECT_EQ(slotsOf(bags, first), "potion 2|potion 3|coin 1|");
  bags.move(first, 2, 0);
  bags.move(first, 1, 3);
  bags.move(first, 1, 0);
  bags.move(first, 2, 2);
  EXPECT_EQ(slotsOf(bags, first), "coin 1||potion 2|potion 3");
  EXPECT_EQ(bags.heard(), "");
}

TEST(Inventory, ACallbackCanTradeWhatHasJustComeAndKeepsWhatItAddsDuringAClear) {
  Rig<Inventory> bags(smallBags());
  bags.on("0 coin +", [&] { bags.transfer(first, second, "coin", 2); });
  bags.add(first, "coin", 3);
  bags.on("0 coin -", [&] { bags.add(first, "potion"); });
  bags.clear(first);
  EXPECT_EQ(bags.heard(), "0 coin +3, 0 coin -2, 1 coin +2, 0 coin -1, 0 potion +1");
  EXPECT_EQ(slotsOf(bags, first), "potion 1|||");
}

TEST(Inventory, AnOwnerOrSlotThatIsNotThereOrASenselessItemThrows) {
  Rig<Inventory> bags(smallBags());
  bags.add(first, "coin");
  EXPECT_TRUE(bags.refuses(R"("owners" is 2)", [&] { bags.transfer(first, Seat{2}, "coin"); }));
  EXPECT_TRUE(bags.refuses(R"("slots" is 4)", [&] { bags.move(first, 0, 4); }));
  EXPECT_TRUE(bags.refuses("at least 0", [&] { bags.remove(first, "coin", -1); }));
  EXPECT_TRUE(bags.refuses("needs a name", [&] { bags.add(first, ""); }));
  EXPECT_TRUE(bags.refuses("control characters", [&] { bags.add(first, "a\nb"); }));
}

constexpr ObjectiveName rats{"hunt", "rats"};
constexpr ObjectiveName bats{"hunt", "bats"};

/// The hunt has started, and the talk has not.
struct Hunt : Rig<Quests> {
  Hunt() : Rig({.quests = {{"hunt", {{"rats", 3}, {"bats"}}}, {"talk"}}}) {
    start("hunt");
    heard();
  }
};

TEST(Quests, ProgressIsReportedThenTheObjectiveThenTheQuest) {
  Hunt quests;
  EXPECT_TRUE(quests.progress(bats));
  EXPECT_TRUE(quests.progress(rats, 2));
  EXPECT_EQ(quests.heard(), "bats 1, done bats, rats 2");
  EXPECT_EQ(quests.status("hunt"), QuestStatus::active);
  EXPECT_FALSE(quests.done(rats));
  quests.progress(rats);
  EXPECT_EQ(quests.heard(), "rats 3, done rats, complete hunt");
  EXPECT_EQ(quests.status("hunt"), QuestStatus::completed);
  EXPECT_TRUE(quests.done(rats));
}

TEST(Quests, TheyChangeOnlyWhenCalled) {
  Hunt quests;
  const Value before = quests.snapshot();
  EXPECT_EQ(quests.run(3), "||");
  EXPECT_EQ(quests.snapshot(), before);
}

TEST(Quests, AValueStaysWithinZeroAndItsTargetAndOneThatFallsIsNoLongerDone) {
  Hunt quests;
  quests.set(rats, 9);
  quests.progress(rats, INT32_MAX);
  quests.progress(rats, -1);
  EXPECT_FALSE(quests.done(rats));
  quests.progress(rats, INT32_MIN);
  quests.set(rats, 3);
  EXPECT_EQ(quests.heard(), "rats 3, done rats, rats 2, rats 0, rats 3, done rats");
}

TEST(Quests, AForcedCompletionVisitsObjectivesInAscendingOrder) {
  Hunt quests;
  EXPECT_TRUE(quests.complete("hunt"));
  EXPECT_EQ(quests.heard(), "rats 3, done rats, bats 1, done bats, complete hunt");
  quests.start("talk");
  EXPECT_EQ(quests.status("talk"), QuestStatus::active);
  quests.complete("talk");
  EXPECT_EQ(quests.heard(), "start talk, complete talk");
}

TEST(Quests, AFailedQuestKeepsItsValuesUntilItStartsAgain) {
  Hunt quests;
  quests.progress(bats);
  EXPECT_TRUE(quests.fail("hunt"));
  EXPECT_EQ(quests.status("hunt"), QuestStatus::failed);
  EXPECT_EQ(quests.value(bats), 1);
  EXPECT_TRUE(quests.start("hunt"));
  EXPECT_EQ(quests.value(bats), 0);
  EXPECT_FALSE(quests.done(bats));
  EXPECT_EQ(quests.heard(), "bats 1, done bats, fail hunt, start hunt");
}

TEST(Quests, ACallThatDoesNotApplyToTheStatusDoesNothing) {
  Hunt quests;
  EXPECT_FALSE(quests.start("hunt"));
  quests.complete("hunt");
  quests.heard();
  EXPECT_FALSE(quests.start("hunt"));
  EXPECT_FALSE(quests.set(rats, 0));
  for (const char* quest : {"hunt", "talk"}) EXPECT_FALSE(quests.complete(quest) || quests.fail(quest));
  EXPECT_EQ(quests.status("talk"), QuestStatus::inactive);
  EXPECT_EQ(quests.heard(), "");
}

TEST(Quests, ACallbackThatFinishesTheOtherObjectiveCannotCompleteTheQuestEarlyOrTwice) {
  Hunt quests;
  quests.on("rats 3", [&] {
    quests.progress(bats);
    quests.on("complete", [&] { quests.start("talk"); });
  });
  quests.set(rats, 3);
  EXPECT_EQ(quests.heard(), "rats 3, bats 1, done bats, done rats, complete hunt, start talk");
}

TEST(Quests, ACallbackThatFailsTheQuestEndsAForcedCompletion) {
  Hunt quests;
  quests.on("rats 3", [&] { quests.fail("hunt"); });
  quests.complete("hunt");
  EXPECT_EQ(quests.heard(), "rats 3, fail hunt");
}

TEST(Quests, AnUnknownNameThrows) {
  Hunt quests;
  EXPECT_TRUE(quests.refuses(R"(no quest "fish")", [&] { quests.start("fish"); }));
  EXPECT_TRUE(quests.refuses(R"(no objective "rats")", [&] { quests.progress({"talk", "rats"}); }));
}

}  // namespace
}  // namespace troupe::test
