// Data tables, shared types, defaults and methods.
#include "games/armoury/armoury.hpp"

namespace troupe::test {
namespace {

using Tables = Armoury;

TEST_F(Tables, ARowHasWhatItGivesAndOtherwiseTheDefaults) {
  const Weapons::Row rifle = world.row(Weapons::rifle);
  EXPECT_EQ(rifle.damage, 18);
  EXPECT_EQ(rifle.recoil, (Weapons::Recoil{.up = 3, .aside = 2}));
  EXPECT_EQ(rifle.sound, "bang");
  EXPECT_EQ(world.row(Weapons::pistol).damage, 10);
  EXPECT_THAT(Weapons::Rows, ElementsAre(Weapons::pistol, Weapons::rifle));
}

TEST_F(Tables, RowsCanNameEachOther) {
  const Ammo::Row ammo = world.row(world.row(world.row(Weapons::pistol).upgrade.value()).ammo);
  EXPECT_EQ(ammo.grams, 12);
  EXPECT_THAT(ammo.fits, ElementsAre(Weapons::rifle));
}

TEST_F(Tables, AFieldTakesOnlyTheRowsOfItsTable) {
  EXPECT_EQ(gunner().weapon(), Weapons::pistol);
  EXPECT_THAT([&] { world.edit([&](Context&) { gunner().setWeapon("riffle"); }); },
              ThrowsMessage<StepError>(HasSubstr("did you mean \"rifle\"")));
}

TEST_F(Tables, AnEarlierNameOfARowIsFollowed) {
  world.load({.actors = {{.actorClass = "Gunner", .name = "old", .props = Value::map({{"weapon", "musket"}})}}});
  EXPECT_EQ(world.named<Gunner>("old").weapon(), Weapons::rifle);
}

TEST_F(Tables, TuningChangesOneFieldForLaterWorldsAndIsNotState) {
  rules.tune("weapons.pistol.damage", 25);
  rules.tune("weapons.rifle.recoil.aside", 7);
  World tuned(rules);
  EXPECT_EQ(tuned.row(Weapons::rifle).recoil, (Weapons::Recoil{.up = 3, .aside = 7}));
  run();
  Snapshot snapshot;
  world.snapshot(snapshot);
  tuned.restore(snapshot);
  EXPECT_EQ(tuned.hash(), world.hash());
  tuned.step();
  run();
  EXPECT_EQ(gunner().dealt(), 10 + 10);
  EXPECT_EQ(tuned.named<Gunner>("gunner").dealt(), 10 + 25);
}

TEST_F(Tables, FaultyTuningIsRefusedAndChangesNothing) {
  const auto refusal = [&](const char* path, const Value& value, const char* words) {
    EXPECT_THAT([&] { rules.tune(path, value); }, ThrowsMessage<InputError>(HasSubstr(words)));
  };
  refusal("weapon.rifle.damage", 1, "did you mean \"weapons\"");
  refusal("weapons.rifl.damage", 1, "did you mean \"rifle\"");
  refusal("weapons.rifle.damge", 1, "did you mean \"damage\"");
  refusal("weapons.rifle", 1, "TABLE.ROW.FIELD");
  refusal("weapons.rifle.damage", -1, "rifle.damage must be");
  refusal("weapons.rifle.drops", "Gunnr", "did you mean \"Gunner\"");
  EXPECT_THAT(rules.tuning(), IsEmpty());
  EXPECT_EQ(rules.row(Weapons::rifle).damage, 18);
}

TEST_F(Tables, AReplayIsPlayedWithTheTuningOfItsRecording) {
  const std::filesystem::path path = std::filesystem::path(testing::TempDir()) / "tuned_armoury.replay";
  rules.tune("weapons.pistol.damage", 25);
  World tuned(rules);
  Recorder recorder(tuned, {std::make_shared<Level>(floorWith({{.actorClass = "Gunner"}}))}, path);
  recorder.step();
  recorder.finish();
  const Replay replay(path);
  std::filesystem::remove(path);
  EXPECT_TRUE(replay.verify(makeGame()).matches);
  EXPECT_THAT([&] { begin(world, replay.start()); }, ThrowsMessage<Error>(HasSubstr("replay.tuned(game)")));
}

TEST_F(Tables, ASharedTypeIsOneTypeAndAnEnumHasItsText) {
  EXPECT_EQ(gunner().kit(), (Loadout{Team::blue, Weapons::pistol, LoadoutGrip::light}));
  EXPECT_EQ(gunner().team(), Team::red);
  EXPECT_EQ(textOf(Team::default_), "default");
  EXPECT_EQ(textOf(Weapons::Mode::burst), "burst");
}

TEST_F(Tables, ASpawnHasTheDefaultsOfItsOwnClassAndItsMethods) {
  world.edit([&](Context& ctx) {
    const auto sniper = ctx.spawn<Sniper>();
    EXPECT_EQ(sniper.range(), 90);
    EXPECT_EQ(sniper.kit().team, Team::blue);
    EXPECT_FALSE(ctx.spawn<Gunner>().outranges(sniper));
    EXPECT_TRUE(ctx.spawn<Gunner>({.props = {.range = 91}}).outranges(sniper));
  });
}

}  // namespace
}  // namespace troupe::test
