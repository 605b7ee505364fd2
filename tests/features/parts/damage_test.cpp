#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

class Damage : public Stage {
 public:
  Damage() {
    load({{.actorClass = "Puppet", .name = "a", .health = 10}, puppet("rock")});
    listenTo({"modifyDamage", "onDamage", "onDeath"});
  }

  float hurt(Name target, float amount, const DamageSource& source = {}) {
    float dealt = 0;
    world.edit([&](Context& ctx) { dealt = ctx.applyDamage(actor(target), amount, source); });
    return dealt;
  }

  float heal(float amount) {
    float restored = 0;
    world.edit([&](Context& ctx) { restored = ctx.heal(actor("a"), amount); });
    return restored;
  }
};

TEST_F(Damage, OnDamageGetsTheWholeModifiedAmountAfterHealthHasFallenToNoLessThanZero) {
  cues.modifyDamage = [](const DamageInfo& damage) { return damage.amount * 2; };
  cues.onDamage = [](Context&, Puppet& self, const DamageInfo& damage) {
    EXPECT_EQ(self.health(), 0);
    EXPECT_EQ(std::tuple(damage.amount, damage.instigator, damage.causer, damage.type),
              std::tuple(16.0F, ActorId{2}, ActorId{1}, Name("fire")));
  };
  EXPECT_EQ(hurt("a", 8, {ActorId{2}, ActorId{1}, "fire"}), 16);
  EXPECT_EQ(heard(), (Lines{"a.modifyDamage", "a.onDamage", "a.onDeath"}));
}

TEST_F(Damage, ModifyingItToZeroCancelsIt) {
  cues.modifyDamage = [](const DamageInfo&) { return 0.0F; };
  EXPECT_EQ(hurt("a", 8), 0);
  EXPECT_EQ(heard(), Lines{"a.modifyDamage"});
  EXPECT_EQ(actor("a").health(), 10);
}

TEST_F(Damage, AnActorWithoutHealthIsToldButNeverDies) {
  hurt("rock", 99);
  EXPECT_EQ(heard(), (Lines{"rock.modifyDamage", "rock.onDamage"}));
}

TEST_F(Damage, TheDeadAreNeitherHurtNorHealedUntilTheyAreRevived) {
  hurt("a", 10);
  heard();
  EXPECT_EQ(hurt("a", 1), 0);
  EXPECT_EQ(heal(1), 0);
  EXPECT_THAT(heard(), IsEmpty());
  world.edit([&](Context& ctx) { ctx.revive(actor("a")); });
  EXPECT_EQ(hurt("a", 1), 1);
  EXPECT_EQ(actor("a").health(), 9);
}

TEST_F(Damage, DamageThatAHookDealsInTurnKillsOnlyOnce) {
  cues.onDamage = [](Context& ctx, Puppet& self, const DamageInfo&) { ctx.applyDamage(self, 4); };
  listenTo({"onDamage", "onDeath"});
  hurt("a", 4);
  EXPECT_EQ(heard(), (Lines{"a.onDamage", "a.onDamage", "a.onDamage", "a.onDeath"}));
}

TEST_F(Damage, HealingStopsAtTheMaximum) {
  hurt("a", 3);
  EXPECT_EQ(heal(5), 3);
  EXPECT_EQ(actor("a").health(), 10);
}

TEST_F(Damage, InvulnerabilityLastsItsStepsCountingTheOneThatItBeganIn) {
  std::vector<float> dealt;
  cues.beginPlay = [](Context&, Puppet& self) { self.setInvulnerable(steps(2)); };
  cues.tick = [&](Context& ctx, Puppet& self) {
    if (self.name() == "a") dealt.push_back(ctx.applyDamage(self, 1));
  };
  run(3);
  EXPECT_EQ(dealt, (std::vector<float>{0, 0, 1}));
}

TEST_F(Damage, DestroyOnDeathEndsTheActorAfterOnDeath) {
  load({{.actorClass = "Understudy", .name = "frail"}});
  listenTo({"onDeath", "endPlay"});
  run(command::Damage{"frail", 10});
  EXPECT_EQ(heard(), (Lines{"frail.onDeath", "frail.endPlay(destroyed)"}));
}

TEST_F(Damage, ANegativeOrNonFiniteAmountIsAnError) {
  world.edit([&](Context& ctx) {
    for (const float amount : {-1.0F, notANumber, infinity}) {
      EXPECT_THROW(ctx.applyDamage(actor("a"), amount), Error);
      EXPECT_THROW(ctx.heal(actor("a"), amount), Error);
    }
  });
}

using Signals = Stage;

TEST_F(Signals, ConnectionsDeliverAtOnceAndInTheirOwnOrder) {
  load({puppet("a"), puppet("b"), puppet("bell")},
       {{"bell", "rang", "b", "pong"}, {"bell", "hit", "b", "ping"}, {"bell", "rang", "a", "ping"}});
  listenTo({"onSignal"});
  world.edit([&](Context&) { actor("bell").emit("rang"); });
  EXPECT_EQ(heard(), (Lines{"b.onSignal(pong)", "a.onSignal(ping)"}));
}

TEST_F(Signals, EachSideOfAnOverlapSendsAfterItsOwnHook) {
  load({puppet("a"), volume("zone"), puppet("ear", {9, 0, 0})},
       {{"a", "beginOverlap", "ear", "pong"}, {"zone", "beginOverlap", "ear", "ping"}});
  listenTo({"onBeginOverlap", "onSignal"});
  run();
  EXPECT_EQ(heard(),
            (Lines{"zone.onBeginOverlap(a)", "ear.onSignal(ping)", "a.onBeginOverlap(zone)", "ear.onSignal(pong)"}));
}

TEST_F(Signals, DeathAndEndPlayCanBeConnectedAndEveryClassTakesDestroy) {
  load({{.actorClass = "Understudy", .name = "boss"}, puppet("ear"), {.actorClass = "Plain", .name = "wall"}},
       {{"boss", "death", "ear", "ping"}, {"boss", "endPlay", "wall", "destroy"}});
  listenTo({"onDeath", "onSignal"});
  run(command::Damage{"boss", 10});
  EXPECT_EQ(heard(), (Lines{"boss.onDeath", "ear.onSignal(ping)"}));
  EXPECT_EQ(labelsOf(world.all()), Lines{"ear"});
}

TEST_F(Signals, AConnectionDoesNotPassToAnActorThatTakesOverTheName) {
  load({puppet("bell"), puppet("ear")}, {{"bell", "rang", "ear", "ping"}});
  world.submit(command::Destroy{"ear"});
  run(command::Spawn{puppet("ear")});
  listenTo({"onSignal"});
  world.edit([&](Context&) { actor("bell").emit("rang"); });
  EXPECT_THAT(heard(), IsEmpty());
}

TEST_F(Signals, AChainMayBe64DeepAndNoDeeper) {
  load({puppet("echo")}, {{"echo", "rang", "echo", "ping"}});
  cues.onSignal = [](Context&, Puppet& self, Name) {
    self.setCount(self.count() - 1);
    if (self.count() > 0) self.emit("rang");
  };
  actor("echo").setCount(64);
  run(command::Signal{"echo", "ping"});
  actor("echo").setCount(65);
  world.submit(command::Signal{"echo", "ping"});
  EXPECT_THAT(failureOfStep(), HasSubstr("deeper than 64"));
}

TEST_F(Signals, AnUndeclaredSignalOrEventIsAnError) {
  load({puppet("a")});
  world.edit([&](Context& ctx) {
    EXPECT_THAT(thrownBy([&] { ctx.signal(actor("a"), "pign"); }), HasSubstr(R"(did you mean "ping")"));
    EXPECT_THAT(thrownBy([&] { actor("a").emit("sang"); }), HasSubstr(R"(no event "sang")"));
  });
}

TEST_F(Damage, OneThatOnDamageRevivesAndKillsAgainDiesOnce) {
  cues.onDamage = [](Context& ctx, Puppet& self, const DamageInfo& damage) {
    if (damage.type == "again") return;
    ctx.revive(self);
    ctx.applyDamage(self, 100, {.type = "again"});
  };
  listenTo({"onDeath"});
  hurt("a", 50);
  EXPECT_EQ(heard(), Lines{"a.onDeath"});
  EXPECT_TRUE(actor("a").isDead());
}

}  // namespace
}  // namespace troupe::test
