#include "games/arena/arena.hpp"

namespace troupe::test {
namespace {

using DeclaredParts = Arena;
using ClientParts = Arena;
using PartFields = Arena;
using WorldInventory = Arena;
using DamageParts = Arena;
using Elapse = Arena;

template <class P>
constexpr bool canBeStepped = requires(P part) { part.step(); };
template <class Side, class Key>
constexpr bool reaches = requires(Side& side, Key key) { side.part(key); };

static_assert(!canBeStepped<decltype(std::declval<Context&>().part(parts::raid))>);
static_assert(canBeStepped<decltype(Spawner().attack())>);
static_assert(reaches<Context, decltype(parts::clock)> && reaches<ClientContext, decltype(parts::clock)>);
static_assert(!reaches<Context, decltype(parts::sparkle)> && !reaches<ClientContext, decltype(parts::tower)>);
static_assert(!std::is_convertible_v<decltype(Story::escape), TimerName>);

/// Makes the hook of this name throw.
void breakHook(std::string_view broken) {
  journal.inHook = [broken](std::string_view hook) {
    if (hook == broken) throw std::runtime_error("out of tune");
  };
}

TEST_F(DeclaredParts, HaveTheSettingsOfTheGameFileAndCallItsHooks) {
  world.edit([](Context& ctx) {
    ctx.part(parts::story).start(Story::escape);
    ctx.part(parts::story).progress(Story::Escape::coins, 2);
  });
  EXPECT_EQ(calls(), Calls{"story.onProgress coins 2"});
  world.edit([](Context& ctx) {
    ctx.part(parts::story).progress(Story::Escape::key);
    ctx.part(parts::story).progress(Story::Escape::coins);
  });
  EXPECT_EQ(calls(), (Calls{"story.onProgress key 1", "story.onObjective key", "story.onProgress coins 3",
                            "story.onObjective coins", "story.onComplete escape"}));
  EXPECT_EQ(world.part(parts::story).status(Story::escape), QuestStatus::completed);
}

TEST_F(DeclaredParts, AHostCanReadThemButNotChangeThem) {
  const std::uint64_t before = world.hash();
  EXPECT_EQ(world.part(parts::glide).value(game::Glide::fade, 1), 1);
  EXPECT_THAT([&] { world.part(parts::story).start(Story::escape); }, ThrowsMessage<Error>(HasSubstr("only hooks")));
  EXPECT_THROW(world.part(parts::turns).reset(), Error);
  EXPECT_THROW(world.part(parts::glide).start(Tweens::position, grunt(), {1, 0, 0}, 1), Error);
  EXPECT_THROW(world.part(parts::harm).kill(grunt()), Error);
  EXPECT_THROW(world.inventory().add(first, "coin"), Error);
  EXPECT_EQ(world.hashFromScratch(), before);
  EXPECT_THAT(run(), IsEmpty());
}

TEST_F(DeclaredParts, AreSteppedAfterTheActorsTimersInDeclaredOrderAndTriggersAfterOverlaps) {
  world.edit([&](Context& ctx) {
    ctx.part(parts::zones).addSphere({9, 0, 0}, 1);
    ctx.part(parts::zones).watch(grunt());
    ctx.part(parts::clock).start(game::Clock::fuse, 0);
    ctx.part(parts::tower).start(game::Tower::bell, 0);
    grunt().startTimer(Grunt::Timers::nap, 0);
    spawner().alarm().start(Spawner::Alarm::ring, 0);
  });
  journal.rules = [&](Context& /*ctx*/) { grunt().setPosition({9, 0, 0}); };
  EXPECT_EQ(run({command::Spawn{{.actorClass = "TriggerBox", .position = {9, 0, 0}}}}),
            (Calls{"onTimer", "tower.onFire bell", "clock.onFire fuse", "alarm.onFire spawner ring", "onBeginOverlap",
                   "zones.onEnter 0"}));
}

TEST_F(DeclaredParts, CountTimeAtTheGamesStepRateAndMoveActors) {
  world.edit([&](Context& ctx) {
    ctx.part(parts::glide).start(Tweens::position, grunt(), {4, 0, 0}, 0.4F);
    ctx.part(parts::spells).use(first, game::Spells::dash);
  });
  EXPECT_THAT(run(), IsEmpty());
  EXPECT_THAT(run(), IsEmpty());
  EXPECT_EQ(run(), Calls{"spells.onCharge dash"});
  EXPECT_EQ(grunt().position(), (Vec3{3, 0, 0}));
}

TEST_F(DeclaredParts, AHookThatThrowsFailsTheStepAndIsNamed) {
  world.edit([](Context& ctx) { ctx.part(parts::tower).start(game::Tower::bell, 0); });
  breakHook("tower.onFire");
  EXPECT_THAT([&] { run(); }, ThrowsMessage<StepError>(HasSubstr("in tower.onFire of the game: out of tune")));
  EXPECT_THROW(run(), StepError);
}

TEST_F(DeclaredParts, HooksThatSetEachOtherOffWithoutEndFailTheStep) {
  journal.rules = [](Context& ctx) {
    journal.inHook = [&ctx](std::string_view /*hook*/) { ctx.inventory().add(first, "coin"); };
    ctx.inventory().add(first, "coin");
  };
  EXPECT_THAT([&] { run(); }, ThrowsMessage<StepError>(HasSubstr("more than 256 deep")));
}

TEST_F(ClientParts, OneOnBothSidesIsTwoCopies) {
  world.edit([](Context& ctx) { ctx.part(parts::clock).start(game::Clock::pulse, 0.2F); });
  runOnClient([](ClientContext& ctx) {
    EXPECT_EQ(ctx.part(parts::clock).remaining(game::Clock::pulse), 0);
    ctx.part(parts::clock).start(game::Clock::fuse, 0.1F);
    ctx.part(parts::sparkle).start(game::Sparkle::glow, 0, 1, 0.1F);
  });
  EXPECT_EQ(run(), (Calls{"clock.onFire pulse", "client clock.onFire fuse", "sparkle.onDone glow"}));
}

TEST_F(ClientParts, AreNotHashedOrSavedAndARestoreResetsThem) {
  World unwatched(rules, Role::authority);
  restore(unwatched, saveOf(world));
  runOnClient([](ClientContext& ctx) { ctx.part(parts::clock).start(game::Clock::fuse, 0.1F); });
  unwatched.step();
  EXPECT_EQ(world.hashFromScratch(), unwatched.hash());
  EXPECT_EQ(saveOf(world).content, saveOf(unwatched).content);

  Snapshot snapshot;
  world.snapshot(snapshot);
  world.restore(snapshot);
  EXPECT_THAT(run(), IsEmpty());
}

TEST_F(ClientParts, RunInAClientWorld) {
  World client(rules, Role::client);
  FrameReader frames(world);
  journal.glitter = [](ClientContext& ctx) {
    if (ctx.role() == Role::client) ctx.part(parts::clock).start(game::Clock::fuse, 0.1F);
  };
  applyFrame(client, encodeFrame(frames.read(), first));
  EXPECT_THAT(run(), IsEmpty());
  applyFrame(client, encodeFrame(frames.read(), first));
  EXPECT_EQ(calls(), Calls{"client clock.onFire fuse"});
}

TEST_F(ClientParts, CannotMoveAnActor) {
  const auto move = [&](ClientContext& ctx) { ctx.part(parts::sparkle).start(Tweens::scale, grunt(), {2, 2, 2}, 1); };
  EXPECT_THAT([&] { runOnClient(move); }, ThrowsMessage<StepError>(HasSubstr("cannot move an actor")));
}

TEST_F(PartFields, AdvanceOnlyWhenTheirOwnActorStepsThem) {
  world.edit([](Context& ctx) {
    ctx.spawn<Spawner>({.name = "sleeper", .props = {.awake = false}}).alarm().start(Spawner::Alarm::ring, 0);
  });
  EXPECT_THAT(run(), IsEmpty());
  EXPECT_EQ(run({command::SetProps{"sleeper", Value::map({{"awake", true}})}}), Calls{"alarm.onFire sleeper ring"});
}

TEST_F(PartFields, StayWithTheirActorWhenRowsMove) {
  world.edit([](Context& ctx) { ctx.spawn<Spawner>({.name = "late"}).alarm().start(Spawner::Alarm::ring, 0.2F); });
  EXPECT_THAT(run({command::Destroy{"spawner"}}), IsEmpty());
  EXPECT_EQ(run(), Calls{"alarm.onFire late ring"});
}

TEST_F(PartFields, ASubclassInheritsHooksAndOverridesNumbers) {
  world.edit([&](Context& /*ctx*/) {
    spawner().attack().start();
    nest().attack().start();
  });
  EXPECT_EQ(run(), (Calls{"attack.onSpawn spawner 0", "attack.onSpawn nest 0", "attack.onSpawn nest 1"}));
}

TEST_F(PartFields, ASubclassAddsNamesAndOverridesHooks) {
  world.edit([&](Context& /*ctx*/) {
    nest().alarm().start(Nest::Alarm::hatch, 0);
    nest().as<Spawner>().alarm().start(Spawner::Alarm::ring, 0);
    EXPECT_THROW(spawner().alarm().start(Nest::Alarm::hatch, 0), Error);
  });
  EXPECT_EQ(run(), (Calls{"alarm.onFire nest ring", "hatched"}));
}

TEST_F(PartFields, WavesNoticeTheDead) {
  world.edit([&](Context& /*ctx*/) { spawner().attack().start(); });
  run();
  world.edit([&](Context& ctx) {
    for (const Grunt spawned : ctx.ofClass<Grunt>()) ctx.applyDamage(spawned, 10);
  });
  calls();
  EXPECT_EQ(run(), Calls{"attack.onSpawn spawner 1"});
}

TEST_F(PartFields, HooksEndWithTheirActor) {
  world.edit([&](Context& /*ctx*/) { nest().attack().start(); });
  journal.inHook = [&](std::string_view /*hook*/) { nest().destroy(); };
  EXPECT_EQ(run(), Calls{"attack.onSpawn nest 0"});
}

TEST_F(PartFields, AHookThatThrowsIsNamedWithItsActor) {
  world.edit([&](Context& /*ctx*/) { nest().attack().start(); });
  breakHook("attack.onSpawn");
  EXPECT_THAT([&] { run(); }, ThrowsMessage<StepError>(HasSubstr(R"(in attack.onSpawn of Nest "nest": out of tune)")));
}

TEST_F(WorldInventory, IsThePartOfThatNameAndNoOther) {
  world.edit([](Context& ctx) {
    EXPECT_FALSE(ctx.inventory().add(first, game::Inventory::arrow, 31));
    EXPECT_TRUE(ctx.inventory().add(first, game::Inventory::arrow, 30));
    ctx.part(parts::stash).add(first, "arrow", 7);
  });
  EXPECT_EQ(calls(), Calls{"inventory.onChange 0 arrow 30"});
  EXPECT_EQ(world.part(parts::inventory).count(first, "arrow"), 30);
  EXPECT_EQ(world.part(parts::stash).count(first, "arrow"), 7);
}

TEST_F(WorldInventory, LeavingEmptiesThatSeats) {
  world.edit([](Context& ctx) {
    for (const Seat seat : ctx.seats()) ctx.inventory().add(seat, "coin", 2);
  });
  calls();
  EXPECT_EQ(run({command::Leave{second}, command::Join{second}}), Calls{"inventory.onChange 1 coin -2"});
  EXPECT_EQ(world.inventory().count(first, "coin"), 2);
  EXPECT_EQ(world.inventory().count(second, "coin"), 0);
}

TEST_F(DamageParts, AreAllTheMechanismOfApplyDamage) {
  world.edit([&](Context& ctx) {
    ctx.part(parts::harm).damage(grunt(), 3);
    spawner().blows().setInvulnerable(grunt(), 1);
    EXPECT_EQ(ctx.applyDamage(grunt(), 3), 0);
  });
  EXPECT_EQ(grunt().health(), 7);
  EXPECT_TRUE(grunt().isInvulnerable());
  world.edit([&](Context& /*ctx*/) { nest().blows().kill(grunt()); });
  EXPECT_TRUE(grunt().isDead() && world.part(parts::harm).isDead(grunt()));
}

TEST_F(DamageParts, TheGamesHearsAllAndAFieldsOnlyWhatItsActorDeals) {
  EXPECT_EQ(run({command::Damage{"grunt", 4}}), (Calls{"onDamage", "harm.onDamage 4"}));
  world.edit([&](Context& ctx) { ctx.heal(grunt(), 9); });
  EXPECT_EQ(calls(), Calls{"harm.onHeal 4"});
  world.edit([&](Context& ctx) { ctx.applyDamage(grunt(), 1, {.instigator = nest(), .causer = nest()}); });
  EXPECT_EQ(calls(), (Calls{"onDamage", "blows.onDamage nest", "harm.onDamage 1"}));
}

TEST_F(DamageParts, AreToldAfterTheTargetTheCausersFirstAndTheGamesLast) {
  world.edit([&](Context& ctx) { ctx.applyDamage(grunt(), 10, {.instigator = spawner(), .causer = nest()}); });
  EXPECT_EQ(calls(), (Calls{"onDamage", "blows.onDamage nest", "blows.onDamage spawner", "harm.onDamage 10", "onDeath",
                            "game.onDeath", "blows.onDeath nest", "blows.onDeath spawner", "harm.onDeath"}));
}

TEST_F(Elapse, GoesToEveryTurnsPartOfTheGameFileAndToNoOtherPart) {
  world.edit([](Context& ctx) {
    ctx.part(parts::turns).start();
    ctx.part(parts::auction).start();
    ctx.part(parts::tower).start(game::Tower::bell, 1);
  });
  EXPECT_EQ(run({command::Elapse{1.6F}}),
            (Calls{"turns.onTimeout 0", "turns.onTimeout 1", "turns.onTimeout 2", "auction.onTimeout 0"}));
  EXPECT_EQ(world.part(parts::turns).round(), 2);
  EXPECT_FLOAT_EQ(world.part(parts::auction).remaining(), 2 - 1.6F - 0.1F);
}

TEST_F(Elapse, IsRefusedForANegativeTime) {
  run({command::Elapse{-1}});
  ASSERT_EQ(world.warnings().size(), 1);
  EXPECT_THAT(world.warnings()[0].reason.text(), HasSubstr("seconds"));
}

}  // namespace
}  // namespace troupe::test
