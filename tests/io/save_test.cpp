#include <fstream>

#include <troupe/premade/game.gen.hpp>

#include "games/stage/stage.hpp"
#include "support/property.hpp"
#include "support/rounding.hpp"

namespace troupe::test {
namespace {

class Saves : public Stage {
 public:
  Saves() { load({{.actorClass = "Bag", .name = "bag"}, puppet("a")}); }

  Bag bag() const { return world.named<Bag>("bag"); }

  /// Whether a new world has the same hash after it has read this one's save from a file.
  bool survivesAFile() const {
    World fresh(game);
    restore(fresh, savedThroughFile());
    return fresh.hash() == world.hash();
  }

  static Value& actorIn(Save& save, std::size_t index) { return save.content["actors"].asList()->at(index); }

  static void renameKey(Value& mapping, std::string_view key, std::string other) {
    std::ranges::find(*mapping.asMap(), key, &Value::Member::key)->key = std::move(other);
  }
};

TEST_F(Saves, EveryTypeOfFieldSurvivesWithWhateverAHookStored) {
  bag().setProps({.flag = true,
                  .coins = -5,
                  .big = INT64_MIN,
                  .weight = 0.1F,
                  .limit = 0,
                  .spot = {1, 2},
                  .home = {3, 4, 5},
                  .facing = {1, 2, 3, 4},
                  .tint = {2, -1, 0.5F, 0},
                  .word = "größe",
                  .motto = std::string_view("\"a\"\n\\\0\x7f€", 10),
                  .mood = Bag::Mood::angry,
                  .target = actor("a"),
                  .kind = "Brick",
                  .gift = {"key", 2}});
  bag().setWaves({{actor("a"), 4}, {}});
  bag().addTag("heavy");
  EXPECT_TRUE(survivesAFile());
}

TEST_F(Saves, ItShowsFieldsByNameAndInTheirOwnTerms) {
  bag().setTarget(actor("a"));
  Save save = saveOf(world);
  Value& props = actorIn(save, 0)["props"];
  EXPECT_EQ(props["target"], "a");
  EXPECT_EQ(props["mood"], "calm");
  EXPECT_EQ(props["limit"], nullptr);
  EXPECT_EQ(props["gift"], Value::map({{"item", "coin"}, {"amount", 1}}));
  EXPECT_EQ(actorIn(save, 0)["health"], nullptr);
  EXPECT_EQ(actorIn(save, 1)["components"]["hand"]["position"], (Vec3{0, 0, 1}));
}

TEST_F(Saves, AwkwardFloatsReadBackToTheSameBits) {
  using Limits = std::numeric_limits<float>;
  bag().setSamples({-0.0F, Limits::denorm_min(), -Limits::denorm_min(), Limits::min(), Limits::max(), Limits::lowest(),
                    7.038531e-26F, 0x1p24F, 123456792.0F, 1e10F, 0x1p63F, -0x1p63F, 0x1p64F});
  EXPECT_TRUE(survivesAFile());
  forAll(200, [&] {
    const auto bits = *rc::gen::resize(100, rc::gen::arbitrary<std::array<std::uint32_t, 16>>());
    List<float, 16> samples;
    for (const float sample : std::bit_cast<std::array<float, 16>>(bits))
      samples.push_back(std::isfinite(sample) ? sample : 0);
    bag().setSamples(samples);
    RC_ASSERT(survivesAFile());
  });
}

TEST_F(Saves, AHealthOfMinusZeroSurvives) {
  actor("a").setHealth(-0.0F);
  EXPECT_TRUE(survivesAFile());
  actor("a").setMaxHealth(-0.0F);
  EXPECT_TRUE(survivesAFile());
}

TEST_F(Saves, TheHostsRoundingChangesNothingThatIsWrittenOrRead) {
  bag().setSamples({0.1F, 0.2F, 0.3F, 0.7F, 1.1F, 1e10F, 3.3e20F});
  const RoundingDown host;
  EXPECT_TRUE(survivesAFile());
}

TEST_F(Saves, AReferenceToAnActorThatIsGoneDoesNotPassToTheHeirOfItsName) {
  bag().setTarget(actor("a"));
  world.submit(command::Destroy{"a"});
  run(command::Spawn{puppet("a")});
  restore(world, savedThroughFile());
  EXPECT_EQ(bag().target(), ActorId{2});
  EXPECT_FALSE(world.find(bag().target()));
}

TEST_F(Saves, AnActorDestroyedInConstructEndsPlayAfterARestoreAtStepZero) {
  cues.construct = [](Context& ctx, Puppet& self) {
    if (self.is<Brick>()) return;
    ctx.named<Bag>("bag").setTarget(self);
    self.destroy("stillborn");
    ctx.spawn<Brick>({.name = "b"});
  };
  load({puppet("b")});
  World fresh(game);
  listenTo({"construct", "endPlay"});
  restore(fresh, savedThroughFile());
  fresh.step();
  EXPECT_EQ(heard(), Lines{"b.endPlay(stillborn)"});
  run();
  EXPECT_EQ(fresh.hash(), world.hash());
}

TEST_F(Saves, CapacitiesSurvive) {
  world.load({.capacities = {{"Brick", 0}}});
  World fresh(game);
  restore(fresh, savedThroughFile());
  fresh.edit([](Context& ctx) { EXPECT_FALSE(ctx.spawn<Brick>()); });
}

TEST_F(Saves, EarlierNamesOfClassesFieldsEnumValuesAndTimersAreFollowed) {
  bag().setCoins(7);
  bag().setMood(Bag::Mood::angry);
  actor("a").startTimer("second", 1);
  Save old = saveOf(world);
  actorIn(old, 0)["class"] = "Sack";
  actorIn(old, 0)["props"]["mood"] = "mad";
  renameKey(actorIn(old, 0)["props"], "coins", "gold");
  renameKey(actorIn(old, 1)["runtime"], "timer.second.due", "timer.other.due");
  World fresh(game);
  restore(fresh, old);
  EXPECT_EQ(fresh.hash(), world.hash());
}

TEST_F(Saves, AHostsEditsCountAndAMissingFieldStartsFresh) {
  bag().setCoins(7);
  bag().setGift({"key", 2});
  Save save = saveOf(world);
  actorIn(save, 0)["props"] = Value::map({{"weight", 9}, {"gift", Value::map({{"amount", 5}})}});
  restore(world, save);
  EXPECT_EQ(bag().weight(), 9);
  EXPECT_EQ(bag().coins(), 3);
  EXPECT_EQ(bag().gift(), (Bag::Gift{"coin", 5}));
}

TEST_F(Saves, DataWithNowhereToGoIsRefusedByNameAndChangesNothing) {
  const Save sound = saveOf(world);
  run(3);
  const std::uint64_t before = world.hash();
  const auto refusalOf = [&](std::string_view key, Value value) {
    Save save = sound;
    actorIn(save, 0)[key] = std::move(value);
    return thrownBy<InputError>([&] { restore(world, save); });
  };
  EXPECT_THAT(refusalOf("class", "Ghost"), HasSubstr("Ghost"));
  EXPECT_THAT(refusalOf("name", "a"), HasSubstr("two actors"));
  EXPECT_THAT(refusalOf("id", 2), HasSubstr("id"));
  EXPECT_THAT(refusalOf("owner", "nobody"), HasSubstr("nobody"));
  EXPECT_THAT(refusalOf("props", Value::map({{"silver", 1}})), HasSubstr("silver"));
  EXPECT_THAT(refusalOf("props", Value::map({{"mood", "glad"}})), HasSubstr("glad"));
  EXPECT_THAT(refusalOf("props", Value::map({{"motto", std::string(17, 'a')}})), HasSubstr("maxLength"));
  EXPECT_THAT(refusalOf("runtime", Value::map({{"life.stage", "ending"}})), HasSubstr("runtime.endings"));
  EXPECT_EQ(world.hash(), before);
}

TEST_F(Saves, AnEditedFileIsRefusedUnlessForced) {
  Save save = saveOf(world);
  save.content["checksum"] = "0123456789abcdef";
  std::ofstream(folder / "edited.json") << toJson(save.content);
  EXPECT_THAT(thrownBy<InputError>([&] { readSave(folder / "edited.json"); }), HasSubstr("damaged or was edited"));
  EXPECT_NO_THROW(restore(world, readSave(folder / "edited.json", {.force = true})));
}

TEST_F(Saves, TheHashDoesNotDependOnClassesThatTheRunDoesNotUse) {
  World smaller(Game("smaller", {&Bag::classInfo(), &Puppet::classInfo()}, {}, premade::game::definition()));
  restore(smaller, saveOf(world));
  EXPECT_EQ(smaller.hash(), world.hash());
  Snapshot snapshot;
  world.snapshot(snapshot);
  EXPECT_THAT(thrownBy([&] { smaller.restore(snapshot); }), HasSubstr("another game"));
}

TEST_F(Saves, ItKnowsTheFolderOfTheWorldsLevelsFromWhereverItIsWritten) {
  std::filesystem::create_directories(folder / "levels");
  world.setLevelProvider(levelsInFolder(folder / "levels", game));
  EXPECT_TRUE(std::filesystem::equivalent(savedThroughFile().levels, folder / "levels"));
}

TEST_F(Saves, AnyFiniteTransformSurvivesWhateverItMakesOfComponentsAndChildren) {
  load({puppet("child"), puppet("grandchild")});
  actor("child").setPosition({1e6, 0, 0});
  actor("a").setScale({1e-38F, 1e-38F, 1e-38F});
  actor("child").attach(actor("a"));
  actor("grandchild").attach(actor("child"), {.offset = Vec3{1e6, 0, 0}, .scale = Vec3{3e38F, 1, 1}});
  actor("a").setTransform({{3e38F, 0, 0}, Quat::fromYaw(45), {3e38F, 3e38F, 3e38F}});
  run();
  EXPECT_TRUE(survivesAFile());
}

}  // namespace
}  // namespace troupe::test
