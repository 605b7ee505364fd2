#include <cmath>
#include <troupe/io/json.hpp>

#include "parts/random_calls.hpp"

// Settings that make no sense, snapshots that break a part's rules, and snapshots from earlier settings.
namespace troupe::test {
namespace {

template <class P>
void expectSenseless(std::string_view words, const typename P::Settings& settings, int stepRate = 60) {
  try {
    const Standalone<P> part(settings, nullptr, stepRate);
    ADD_FAILURE() << P::type << " has taken what is wrong with " << words;
  } catch (const Error& error) {
    EXPECT_NE(std::string_view(error.what()).find(words), std::string::npos) << error.what();
  }
}

TEST(PartSettings, OnesThatMakeNoSenseThrowAndNameTheSetting) {
  expectSenseless<Timers>("stepRate", {}, 0);
  expectSenseless<Timers>(R"("slots" has "a" twice)", {.slots = {"a", "b", "a"}});
  expectSenseless<Timers>("not a name", {.slots = {""}});
  expectSenseless<Timers>("at most 256", {.slots = std::vector<Declared>(257, "a")});
  expectSenseless<Tweens>("capacity", {.capacity = 0});
  expectSenseless<Tweens>("size", {.lanes = {{"fade", 0}}});
  expectSenseless<Tweens>("initial", {.lanes = {{"fade", 1, NAN}}});
  expectSenseless<Tweens>(R"("lanes" has "scale" twice)", {.lanes = {{"scale"}}});
  expectSenseless<Triggers>("volumes", {.volumes = 0});
  expectSenseless<Triggers>("watched", {.watched = INT32_MAX});
  expectSenseless<Damage>("capacity", {.capacity = -1});
  expectSenseless<Inventory>("owners", {.owners = 65});
  expectSenseless<Inventory>("slots", {.slots = 257});
  expectSenseless<Inventory>("stack", {.items = {{"coin", 0}}});
  expectSenseless<Inventory>("twice", {.items = {{"coin"}, {"coin"}}});
  expectSenseless<Abilities>("owners", {.owners = -1});
  expectSenseless<Abilities>("cooldown", {.abilities = {{"zap", NAN}}});
  expectSenseless<Abilities>("charges", {.abilities = {{"zap", 1, 0}}});
  expectSenseless<Quests>("quests", {.quests = {{"hunt"}, {"hunt"}}});
  expectSenseless<Quests>("objectives", {.quests = {{"hunt", {{"rats"}, {"rats"}}}}});
  expectSenseless<Quests>("target", {.quests = {{"hunt", {{"rats", 0}}}}});
  expectSenseless<Waves>("count", {.waves = {{.count = -1}}});
  expectSenseless<Waves>("batch", {.waves = {{.batch = 0}}});
  expectSenseless<Waves>("interval", {.waves = {{.interval = -1}}});
  expectSenseless<Waves>("delay", {.waves = {{.delay = INFINITY}}});
  expectSenseless<Waves>("maxAlive", {.maxAlive = 0});
  expectSenseless<Turns>("seats", {.seats = 0});
  expectSenseless<Turns>("turnSeconds", {.turnSeconds = -1});
  expectSenseless<Turns>("phases", {.phases = {"draw", "draw"}});
}

template <class P>
bool worksByDefault() {
  Standalone<P> part({});
  const Value fresh = part.snapshot();
  part.step();
  part.reset();
  part.restore(fromJson("{}"));
  return part.snapshot() == fresh;
}

TEST(PartSettings, EveryPartWorksWithItsDefaultsAndNoActors) {
  EXPECT_TRUE(worksByDefault<Timers>() && worksByDefault<Tweens>() && worksByDefault<Triggers>());
  EXPECT_TRUE(worksByDefault<Damage>() && worksByDefault<Inventory>() && worksByDefault<Abilities>());
  EXPECT_TRUE(worksByDefault<Quests>() && worksByDefault<Waves>() && worksByDefault<Turns>());
}

/// Each case has the words of the refusal, and the snapshot, with ' for ".
template <class P>
void expectRefused(std::initializer_list<std::pair<const char*, const char*>> cases) {
  Rig<P> part(Calls<P>::settings());
  for (Dice dice{UINT64_MAX}; dice.digits > 0;) Calls<P>::make(part, dice);
  for (const auto& [words, text] : cases) {
    std::string json = text;
    std::ranges::replace(json, '\'', '"');
    EXPECT_TRUE(part.template refuses<InputError>(words, [&] { part.restore(fromJson(json)); })) << json;
  }
}

TEST(PartSnapshot, OneThatBreaksARuleOfItsPartIsRefusedAndChangesNothing) {
  expectRefused<Timers>({{"b has a negative time", "{'b': {'remaining': -1}}"}, {"no field \"d\"", "{'d': {}}"}});
  expectRefused<Tweens>({
      {"steps", "{'tweens': [{'lane': 'fade', 'steps': 0}]}"},
      {"elapsed", "{'tweens': [{'lane': 'fade', 'steps': 2, 'elapsed': 3}]}"},
      {"target", "{'tweens': [{'lane': 'fade', 'steps': 2, 'index': 2}]}"},
      {"target", "{'tweens': [{'lane': 'scale', 'steps': 2}]}"},
      {"one slot", "{'tweens': [{'lane': 'fade', 'steps': 2}, {'lane': 'glow', 'steps': 2}]}"},
      {"one target", "{'tweens': [{'lane': 'fade', 'steps': 2}, {'slot': 1, 'lane': 'fade', 'steps': 2}]}"},
      {"fade has 3 items", "{'lanes': {'fade': [1, 2, 3]}}"},
  });
  expectRefused<Triggers>({
      {"one index", "{'volumes': [{}, {}]}"},
      {"size", "{'volumes': [{'radius': -1}]}"},
      {"twice", "{'watched': ['#1', '#1']}"},
      {"an actor is written like", "{'watched': ['ann']}"},
      {"not there", "{'watched': ['#1'], 'visits': [{'actor': '#1'}]}"},
      {"not watched", "{'volumes': [{}], 'visits': [{'actor': '#1'}]}"},
      {"twice", "{'volumes': [{}], 'watched': ['#1'], 'visits': [{'actor': '#1'}, {'actor': '#1'}]}"},
  });
  expectRefused<Damage>({
      {"null", "{'actors': [{'dead': true}]}"},
      {"invulnerableSteps", "{'actors': [{'actor': '#1', 'invulnerableSteps': -1}]}"},
      {"twice", "{'actors': [{'actor': '#1'}, {'actor': '#1'}]}"},
  });
  expectRefused<Inventory>({
      {"no slot 4", "{'stacks': [{'slot': 4, 'item': 'coin', 'count': 1}]}"},
      {"owner 2", "{'stacks': [{'owner': 2, 'item': 'coin', 'count': 1}]}"},
      {"count", "{'stacks': [{'item': 'coin'}]}"},
      {"one slot", "{'stacks': [{'item': 'coin', 'count': 1}, {'item': 'axe', 'count': 1}]}"},
      {"too large", "{'stacks': [{'item': 'coin', 'count': 2147483647}, {'slot': 1, 'item': 'coin', 'count': 1}]}"},
  });
  expectRefused<Abilities>({
      {"a seat or an actor", "{'cooldowns': [{'seat': 0, 'actor': '#1'}]}"},
      {"remaining", "{'cooldowns': [{'seat': 0, 'spent': 1}]}"},
      {"remaining", "{'cooldowns': [{'seat': 0, 'remaining': 1}]}"},
      {"ability", "{'cooldowns': [{'seat': 0, 'ability': 'fly'}]}"},
      {"twice", "{'cooldowns': [{'seat': 0}, {'seat': 0}]}"},
  });
  expectRefused<Quests>({
      {"dig has a negative value", "{'dig': {'objectives': {'ore': {'value': -1}}}}"},
      {"status", "{'dig': {'status': 'paused'}}"},
  });
  expectRefused<Waves>({
      {"batch", "{'waves': [{'batch': 0, 'interval': 1}]}"},
      {"not one of waves", "{'stage': 'fighting', 'maxAlive': 1}"},
      {"negative", "{'wave': -1}"},
      {"maxAlive", "{'maxAlive': 4}"},
      {"maxAlive", "{'stage': 'starting'}"},
      {"twice", "{'alive': ['#1', '#1']}"},
      {"null", "{'alive': [null]}"},
  });
  expectRefused<Turns>({
      {"twice", "{'seat': 0, 'order': [0, 0]}"},
      {"not in order", "{'seat': 2, 'order': [0, 1]}"},
      {"without an order", "{'remaining': 1}"},
      {"negative", "{'round': -1}"},
      {"phase", "{'seat': 0, 'order': [0], 'phase': 'nap'}"},
  });
}

Declared renamed(const char* name, const char* earlier) { return {name, {earlier}}; }

TEST(Timers, ASnapshotLoadsAfterSlotsAreAddedReorderedAndRenamed) {
  Rig<Timers> old({.slots = {"a", "b"}});
  old.start("a", 1);
  old.start("b", 2, true);
  Rig<Timers> now({.slots = {"new", "b", renamed("z", "a")}});
  now.start("new", 1);
  now.restore(old.snapshot());
  EXPECT_EQ(now.run(4), "fire z|fire b||fire b");
}

TEST(Tweens, ASnapshotLoadsAfterLanesAreAddedReorderedRenamedAndGrown) {
  Rig<Tweens> old({.lanes = {{"a"}, {"b"}}});
  old.start("a", 0, 4, 2);
  old.setValue("b", 0, 5);
  Rig<Tweens> now({.lanes = {{"new", 1, 6}, {"b", 2, 7}, {renamed("z", "a")}}});
  now.restore(old.snapshot());
  EXPECT_EQ(now.run(2), "|done z 0");
  EXPECT_EQ(now.snapshot()["lanes"], fromJson(R"({"new": [6], "b": [5, 7], "z": [4]})"));
}

TEST(Inventory, ASnapshotLosesNothingAfterItemsAreAddedReorderedRenamedAndLimited) {
  Rig<Inventory> old({.owners = 2, .slots = 3, .items = {{"a"}, {"b"}}});
  old.add(Seat{1}, "a", 4);
  old.add(Seat{1}, "b", 5);
  old.add(Seat{1}, "undeclared");
  Rig<Inventory> now({.items = {{"new"}, {"b", 2}, {renamed("z", "a")}}});
  now.restore(old.snapshot());
  now.clear(Seat{1});
  EXPECT_EQ(now.heard(), "1 b -5, 1 z -4, 1 undeclared -1");
}

TEST(Abilities, ASnapshotLoadsAfterAbilitiesAreAddedReorderedRenamedAndGivenFewerCharges) {
  Rig<Abilities> old({.abilities = {{"a"}, {"b", 1, 3}}});
  for (const char* ability : {"a", "b", "b"}) old.use(ann, ability);
  Rig<Abilities> now({.abilities = {{"new"}, {"b"}, {renamed("z", "a")}}});
  now.restore(old.snapshot());
  EXPECT_EQ(now.charges(ann, "b"), 0);
  EXPECT_EQ(now.run(2), "charge #1 b, charge #1 z|");
}

TEST(Quests, ASnapshotLoadsAfterQuestsAndObjectivesAreAddedReorderedAndRenamed) {
  Rig<Quests> old({.quests = {{"q", {{"a", 3}, {"b"}}}, {"r"}}});
  old.start("q");
  old.set({"q", "a"}, 2);
  old.progress({"q", "b"});
  Rig<Quests> now({.quests = {{"r"}, {"new"}, {renamed("p", "q"), {{"c"}, {"b"}, {renamed("z", "a"), 3}}}}});
  now.restore(old.snapshot());
  now.progress({"p", "z"});
  now.progress({"p", "c"});
  EXPECT_EQ(now.heard(), "z 3, done z, c 1, done c, complete p");
  EXPECT_EQ(now.status("new"), QuestStatus::inactive);
}

TEST(Quests, AnObjectiveWhoseTargetWasRaisedIsNoLongerDone) {
  Rig<Quests> old({.quests = {{"q", {{"a"}, {"b"}}}}});
  old.start("q");
  old.progress({"q", "a"});
  Rig<Quests> now({.quests = {{"q", {{"a", 2}, {"b"}}}}});
  now.restore(old.snapshot());
  now.progress({"q", "b"});
  now.progress({"q", "a"});
  EXPECT_EQ(now.heard(), "b 1, done b, a 2, done a, complete q");
}

TEST(Turns, ASnapshotLoadsAfterPhasesAreAddedReorderedAndRenamed) {
  Rig<Turns> old({.phases = {"a", "b"}});
  old.start();
  Rig<Turns> now({.phases = {"b", renamed("z", "a"), "new"}});
  now.restore(old.snapshot());
  EXPECT_EQ(now.phase(), Name("z"));
  now.nextPhase();
  EXPECT_EQ(now.heard(), "new 0");

  Rig<Turns> phaseless({});
  phaseless.start();
  now.restore(phaseless.snapshot());
  EXPECT_EQ(now.phase(), Name("b"));
}

}  // namespace
}  // namespace troupe::test
