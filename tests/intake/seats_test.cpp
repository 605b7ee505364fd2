#include "games/parlour/parlour.hpp"

namespace troupe::test {
namespace {

using GameFile = Parlour;
using Seats = Parlour;
using Inputs = Parlour;
using Messages = Parlour;
using Recording = Parlour;

LevelActor start(Vec3 position, Value props) {
  return {.actorClass = "PlayerStart", .position = position, .props = std::move(props)};
}

Command playCard(Seat seat, const Value& card) {
  return command::Message{seat, "playCard", Value::map({{"card", card}})};
}

Command setInput(const char* name, const Value& value) { return command::Input{first, Value::map({{name, value}})}; }

TEST_F(GameFile, GivesTheGameItsSettings) {
  EXPECT_EQ(rules.name(), "parlour");
  EXPECT_EQ(saveOf(world).content["version"], Value(3));
  EXPECT_THAT(rules.layers(), ElementsAre("default", "pawn", "projectile", "ghost"));
  EXPECT_EQ(game::layers::ghost, Layers{1U << 3U});
  run({command::Join{first}, command::Teleport{"player0", {0, 100, 0}}});
  while (world.now() < Step{30}) run();
  EXPECT_NEAR(world.pawn(first).velocity().y, -5, 1e-3);
}

TEST_F(GameFile, SystemsRunAfterTheirPhaseInTheOrderGivenAndTheClientsLast) {
  run({command::Spawn{{.actorClass = "Lamp"}}});
  EXPECT_EQ(calls(), (Calls{"construct", "early", "tick", "rules", "tally", "clientTick", "glitter", "client tally"}));
}

TEST_F(GameFile, ResetRestoresTheGlobalsAndThenCallsInitAndALevelMaySetThem) {
  runWith([](Context& ctx) { ctx.set(game::globals::wind, 2); });
  calls();
  world.reset();
  EXPECT_EQ(calls(), Calls{"init"});
  EXPECT_EQ(std::pair(world.get(game::globals::score), world.get(game::globals::wind)), std::pair(1, 0.0F));
  world.load({.globals = Value::map({{"score", 40}})});
  EXPECT_EQ(world.get(game::globals::score), 40);
  EXPECT_THROW(world.load({.globals = Value::map({{"score", 2}, {"scroe", 3}})}), InputError);
  EXPECT_EQ(world.get(game::globals::score), 40);
}

TEST_F(GameFile, TickLocalSeesTheGlobalsAndThePawns) {
  world.load({.actors = {{.actorClass = "Moth", .name = "moth"}}, .globals = Value::map({{"wind", 2}})});
  run({command::Join{first}, command::Teleport{"player0", {5, 7, 9}}});
  EXPECT_EQ(world.named("moth").position(), (Vec3{7, 7, 9}));
}

TEST_F(GameFile, TickLocalSeesAnyNumberOfPawns) {
  world.load({.actors = {{.actorClass = "Moth", .name = "moth"}}, .globals = Value::map({{"wind", 0}})});
  for (Seat seat; seat.index < 4; ++seat.index) {
    const Vec3 place{5, 7, 9 * static_cast<float>(seat.index)};
    run({command::Join{seat}, command::Teleport{"player" + std::to_string(seat.index), place}});
    EXPECT_EQ(world.named("moth").position(), place);
  }
}

TEST_F(GameFile, ASystemThatThrowsFailsTheStepByName) {
  parlourLog.rules = [](Context& ctx) { ctx.set(game::globals::wind, std::numeric_limits<float>::infinity()); };
  EXPECT_THAT([&] { run(); }, testing::ThrowsMessage<StepError>(HasSubstr("step 1: in rules of the game: wind")));
}

TEST_F(Seats, JoiningSpawnsAPawnThatPlaysInThatStepAndLeavingDestroysIt) {
  world.keepEvents(true);
  run({command::Join{Seat{2}}});
  EXPECT_EQ(world.pawn<Hero>(Seat{2}).name(), "player2");
  EXPECT_EQ(world.seatOf(world.named("player2")), Seat{2});
  EXPECT_EQ(std::ranges::count(world.events(), Name("beginPlay"), &Event::kind), 2);
  EXPECT_THAT(calls(), testing::Contains("onJoin with a pawn 2"));
  run({command::Leave{Seat{2}}});
  EXPECT_THAT(calls(), testing::Contains("onLeave with a pawn 2"));
  EXPECT_FALSE(world.named("player2"));
  EXPECT_TRUE(world.seats().empty());
}

TEST_F(Seats, ASeatThatJoinsAgainStartsAfresh) {
  run({command::Join{first}, command::Join{second}, setInput("dash", true), playCard(first, 3)});
  run({command::Leave{first}, command::Join{first}});
  EXPECT_EQ(world.get(first, game::seatState::gold), 5);
  EXPECT_EQ(world.input(first, game::input::dash), Button{});
  EXPECT_TRUE(world.pawn(first));
}

TEST_F(Seats, CommandsForASeatThatIsNotThereAreRefused) {
  EXPECT_THAT(refusalOf(command::Join{Seat{4}}), HasSubstr("no seat 4"));
  EXPECT_THAT(refusalOf(command::Join{Seat{-1}}), HasSubstr("no seat -1"));
  for (const Command& command : {Command(command::Leave{first}), setInput("dash", true), playCard(first, 1)}) {
    EXPECT_THAT(refusalOf(command), HasSubstr("seat 0 has not joined"));
  }
  run({command::Join{first}});
  EXPECT_THAT(refusalOf(command::Join{first}), HasSubstr("already"));
}

TEST_F(Seats, OnlyStartsWithTheGamesTagAreSharedAndWhenAllAreTakenTheSeatsOwnIsUsed) {
  const Value south = Value::map({{"tag", "south"}});
  world.load({.actors = {start({-9, 0, 0}, {}), start({10, 0, 0}, south), start({20, 0, 0}, south)}});
  for (const auto& [seat, x] : {std::pair(1, 20.0F), std::pair(3, 10.0F), std::pair(2, 10.0F)}) {
    world.edit([&](Context& ctx) { EXPECT_EQ(ctx.pawnPlace(Seat{seat}).position.x, x); });
    run({command::Join{Seat{seat}}});
  }
}

TEST_F(Seats, ADeadPawnIgnoresInputAndRespawnsAfterItsDelayAtRestAndAtFullHealth) {
  world.load({.actors = {start({10, 0, 0}, Value::map({{"seat", 0}}))}});
  run({command::Join{first}, command::Teleport{"player0", {-5, 0, 0}}, setInput("move", Value::list({0, 1})),
       command::Damage{"player0", 100}});
  EXPECT_THAT(calls(), testing::Contains("onDeath player0"));
  const Actor pawn = world.pawn(first);
  while (world.now() < Step{30}) run();
  EXPECT_TRUE(pawn.isDead());
  EXPECT_NEAR(distance(pawn.position(), {-5, 0, 0}), 0, 0.02);
  run({setInput("move", Value::list({0, 0}))});
  EXPECT_EQ(pawn.health(), 100);
  EXPECT_NEAR(distance(pawn.position(), {10, 0, 0}), 0, 0.02);
}

TEST_F(Seats, APossessedActorIsAVisitorAndNoOtherSeatCanTakeIt) {
  world.load({.actors = {{.actorClass = "TargetPoint", .name = "point", .position = {20, 5, 0}},
                         {.actorClass = "TriggerBox", .name = "zone", .position = {20, 5, 0}}}});
  run({command::Join{first}, command::Join{second}});
  EXPECT_EQ(world.named("zone").overlaps().count(), 0);
  runWith([](Context& ctx) {
    EXPECT_TRUE(ctx.possess(first, ctx.named("point")));
    EXPECT_FALSE(ctx.possess(second, ctx.named("point")));
  });
  EXPECT_EQ(world.named("zone").overlaps().first().name(), "point");
  run({command::Leave{first}});
  EXPECT_FALSE(world.named("player0"));
  EXPECT_TRUE(world.named("point"));
  EXPECT_EQ(world.named("zone").overlaps().count(), 0);
}

TEST_F(Seats, UnloadingALevelSparesThePawns) {
  run({command::Join{first}});
  run({command::UnloadLevel{}});
  EXPECT_EQ(world.all().count(), 1);
  EXPECT_TRUE(world.pawn(first));
}

TEST_F(Seats, ASaveHoldsAllThatASeatHas) {
  run({command::Join{second}, command::Input{second, Value::map({{"stance", "low"}, {"dash", true}})},
       playCard(second, 7)});
  runWith([](Context& ctx) {
    ctx.hud(second).setPrompt("Sit");
    ctx.hud(second).showMessage("Welcome", 5);
    ctx.hud(second).setBar("luck", 0.25F);
    ctx.setCamera(second, ctx.named("floor"));
  });
  Save save = saveOf(world);
  Value& seat = save.content["seats"].asList()->at(0);
  EXPECT_EQ(Value::list({seat["seat"], seat["pawn"], seat["prompt"], seat["camera"], seat["state"]["gold"]}),
            Value::list({1, "player1", "Sit", "floor", 4}));
  World other(rules);
  calls();
  restore(other, save);
  EXPECT_THAT(calls(), IsEmpty());
  EXPECT_EQ(other.hash(), world.hash());
}

TEST_F(Seats, AnActorKeepsTheOwnerAndTheInstigatorThatItIsGiven) {
  run({command::Join{first}, command::Join{second}});
  runWith([](Context& ctx) {
    ctx.named("floor").setOwner(ctx.pawn(first));
    ctx.named("floor").setInstigator(ctx.pawn(second));
  });
  EXPECT_EQ(world.seatOf(world.named("floor").owner()), first);
  EXPECT_EQ(world.seatOf(world.named("floor").instigator()), second);
}

TEST_F(Inputs, KeepTheirValueUntilTheyAreChanged) {
  run({command::Join{first}, setInput("aim", Vec3{1, 2, 3}), setInput("stance", "low")});
  run({setInput("sprint", true)});
  run();
  EXPECT_EQ(world.input(first, game::input::aim), (Vec3{1, 2, 3}));
  EXPECT_EQ(world.input(first, game::input::stance), game::Stance::low);
  EXPECT_TRUE(world.input(first, input::sprint).down);
}

TEST_F(Inputs, AButtonIsPressedForExactlyOneStepEvenIfItCameUpAgainBeforeIt) {
  const auto dashAfter = [&](std::initializer_list<Command> commands) {
    run(commands);
    return world.input(first, game::input::dash);
  };
  EXPECT_EQ(dashAfter({command::Join{first}, setInput("dash", true)}), (Button{true, true, false}));
  EXPECT_EQ(dashAfter({setInput("dash", true)}), (Button{true, false, false}));
  EXPECT_EQ(dashAfter({setInput("dash", false)}), (Button{false, false, true}));
  EXPECT_EQ(dashAfter({setInput("dash", true), setInput("dash", false)}), (Button{false, true, true}));
  EXPECT_EQ(dashAfter({}), Button{});
  EXPECT_EQ(dashAfter({command::Press{first, "dash"}}), (Button{false, true, true}));
  EXPECT_EQ(dashAfter({}), Button{});
}

TEST_F(Inputs, OneFaultRefusesThemAll) {
  run({command::Join{first}});
  EXPECT_THAT(refusalOf(command::Input{first, Value::map({{"dash", true}, {"aim", 3}})}), HasSubstr("aim must be"));
  EXPECT_THAT(refusalOf(command::Input{first, Value::map({{"dash", true}, {"jmup", true}})}), HasSubstr("\"jump\""));
  EXPECT_THAT(refusalOf(command::Press{first, "aim"}), HasSubstr("not a button"));
  EXPECT_FALSE(world.input(first, game::input::dash).down);
}

TEST_F(Messages, ReachTheHookWithTheSeatOfTheCommand) {
  run({command::Join{first}, command::Join{second}, playCard(second, 12)});
  EXPECT_THAT(calls(), testing::Contains("onMessage 1"));
  EXPECT_EQ(world.get(game::globals::score), 12);
  EXPECT_EQ(refusalOf(command::Message{first, "pass"}), "message: play a card");
}

TEST_F(Messages, AMalformedOneNeverReachesTheHookAndChangesNothing) {
  run({command::Join{first}});
  const auto with = [](const char* key, const Value& value) {
    return command::Message{first, "playCard", Value::map({{key, value}})};
  };
  const std::vector<std::pair<Command, std::string>> cases{
      {with("card", 52), "from 0 to 51"},
      {with("card", "ace"), "a whole number"},
      {with("seat", 1), "no field \"seat\""},
      {with("target", "nobody"), "no actor \"nobody\""},
      {command::Message{first, "playCard", 7}, "a mapping"},
      {command::Message{first, "playCrad"}, "\"playCard\""},
  };
  Snapshot before;
  world.snapshot(before);
  run();
  const std::uint64_t undisturbed = world.hash();
  for (const auto& [message, words] : cases) {
    world.restore(before);
    EXPECT_THAT(refusalOf(message), HasSubstr(words));
    EXPECT_EQ(world.hash(), undisturbed);
  }
}

TEST_F(Recording, IsRewoundWithTheWorldHoweverFarBack) {
  const std::filesystem::path path = testing::TempDir() + "parlour_rewound.replay";
  Recorder recorder(world, {}, path);
  std::vector<Snapshot> snapshots(200);
  Rng rng(1);
  world.submit(command::Join{first});
  recorder.step();
  for (int count = 0; count < 600 && world.now() < Step{199}; ++count) {
    world.snapshot(snapshots[world.now().value]);
    world.submit(rng.chance(0.5F) ? playCard(first, rng.integer(0, 51)) : command::Message{first, "pass"});
    recorder.step();
    if (rng.chance(0.02F)) world.restore(snapshots[std::max<std::int64_t>(1, world.now().value - rng.integer(1, 70))]);
  }
  world.restore(snapshots[world.now().value - 1]);
  recorder.finish();
  const Verdict verdict = Replay(path).verify(rules);
  std::filesystem::remove(path);
  EXPECT_TRUE(verdict.matches);
  EXPECT_EQ(std::pair(verdict.step, verdict.found), std::pair(world.now(), world.hash()));
}

}  // namespace
}  // namespace troupe::test
