#include "parts/rig.hpp"

namespace troupe::test {
namespace {

TEST(Waves, ABatchSpawnsTogetherAfterTheDelayAndThenAtEachInterval) {
  Rig<Waves> waves({.waves = {{.count = 5, .batch = 2, .interval = 0.5F, .delay = 0.7F}}}, 4);
  EXPECT_EQ(waves.run(), "");
  waves.start();
  EXPECT_EQ(waves.heard(), "");
  EXPECT_EQ(waves.run(9), "wave 0|||spawn 0.0, spawn 0.1||spawn 0.2, spawn 0.3||spawn 0.4|");
}

TEST(Waves, ByDefaultOneSpawnsAtOnceAndAnIntervalOfZeroTakesOneStep) {
  Rig<Waves> waves({.waves = {{.count = 2, .interval = 0}}});
  waves.start();
  EXPECT_EQ(waves.run(3), "wave 0, spawn 0.0|spawn 0.1|");
  EXPECT_EQ(waves.alive(), 2);
}

TEST(Waves, MaxAliveHoldsSpawnsBackAndTheIntervalRunsFromTheLastOfABatch) {
  Rig<Waves> waves({.waves = {{.count = 4, .batch = 3, .interval = 2}}, .maxAlive = 2});
  waves.start();
  EXPECT_EQ(waves.run(4), "wave 0, spawn 0.0, spawn 0.1|||");
  waves.killed(ann);
  waves.killed(bob);
  EXPECT_EQ(waves.run(3), "spawn 0.2||spawn 0.3");
}

TEST(Waves, TheClearComesWithTheLastKillTheNextWaveInTheFollowingStepAndAllClearAtTheEnd) {
  Rig<Waves> waves({.waves = {{}, {}}});
  waves.start();
  waves.run();
  EXPECT_FALSE(waves.killed(bob));
  EXPECT_TRUE(waves.killed(ann));
  EXPECT_FALSE(waves.killed(ann));
  EXPECT_EQ(waves.heard(), "clear 0");
  EXPECT_EQ(waves.current(), 1);
  EXPECT_EQ(waves.run(), "wave 1, spawn 1.0");
  EXPECT_TRUE(waves.running() && !waves.finished());
  waves.actors[bob].alive = false;
  EXPECT_EQ(waves.run(2), "clear 1, all clear|");
  EXPECT_TRUE(waves.finished() && !waves.running());
}

TEST(Waves, AWaveIsClearOnlyOnceAllItsSpawnsWereTriedAndAFailedOneIsNotTriedAgain) {
  Rig<Waves> waves({.waves = {{.count = 2}, {.count = 0}}});
  waves.spawnsFail = true;
  waves.start();
  EXPECT_EQ(waves.run(4), "wave 0, spawn 0.0|spawn 0.1, clear 0|wave 1, clear 1, all clear|");
}

TEST(Waves, WithoutWavesAllIsClearInTheFirstStep) {
  Rig<Waves> waves({});
  waves.start();
  EXPECT_EQ(waves.run(2), "all clear|");
}

TEST(Waves, StartTakesOtherWavesIfTheyFitAndThoseAliveCountAsTheFirstWaves) {
  Rig<Waves> waves({.waves = {{}}, .maxAlive = 2, .maxWaves = 1});
  waves.start();
  waves.step();
  const std::array<Wave, 2> others{};
  const auto one = std::span(others).first(1);
  EXPECT_TRUE(waves.refuses(R"(raise "maxWaves")", [&] { waves.start(others, 1); }));
  EXPECT_TRUE(waves.refuses(R"(raise "maxAlive")", [&] { waves.start(one, 3); }));
  EXPECT_TRUE(waves.refuses(R"("batch")", [&] { waves.start(std::array{Wave{.batch = 0}}, 1); }));
  waves.start(one, 1);
  EXPECT_EQ(waves.run(2), "wave 0|");
  waves.killed(ann);
  EXPECT_EQ(waves.run(), "spawn 0.0");
}

TEST(Waves, AfterACallbackHasStoppedItNothingIsSpawnedOrReported) {
  const std::string all = "wave 0, spawn 0.0, spawn 0.1, clear 0";
  for (const std::string_view cue : {"wave 0", "spawn 0.0", "clear 0"}) {
    Rig<Waves> waves({.waves = {{.count = 2, .batch = 2}}});
    waves.spawnsFail = true;
    waves.start();
    waves.on(cue, [&] { waves.stop(); });
    EXPECT_EQ(waves.run(2), all.substr(0, all.find(cue) + cue.size()).append("|"));
    EXPECT_FALSE(waves.running() || waves.finished());
  }
}

TEST(Waves, OnSpawnCanKillAnEarlierSpawnAndOnAllClearCanStartAgain) {
  Rig<Waves> waves({.waves = {{.count = 2, .batch = 2}}});
  waves.start();
  waves.on("spawn 0.1", [&] { waves.killed(ann); });
  EXPECT_EQ(waves.run(), "wave 0, spawn 0.0, spawn 0.1");
  waves.on("all clear", [&] { waves.start(); });
  waves.actors[bob].alive = false;
  EXPECT_EQ(waves.run(2), "clear 0, all clear|wave 0, spawn 0.0, spawn 0.1");
}

/// Two seats, whose first turn has begun.
struct Match : Rig<Turns> {
  explicit Match(float turnSeconds, int stepRate = 1)
      : Rig({.phases = {"draw", "play"}, .turnSeconds = turnSeconds}, stepRate) {
    start();
    opening = heard();
  }
  std::string opening;
};

TEST(Turns, RoundIsReportedThenTurnThenPhase) {
  Match turns(0);
  EXPECT_EQ(turns.opening, "round 1, turn 0, draw 0");
  turns.nextPhase();
  EXPECT_EQ(turns.phase(), Name("play"));
  turns.nextPhase();
  EXPECT_TRUE(turns.isTurn(Seat{1}) && !turns.isTurn(Seat{0}));
  turns.endTurn();
  EXPECT_EQ(turns.heard(), "play 0, turn 1, draw 1, round 2, turn 0, draw 0");
  EXPECT_EQ(turns.round(), 2);
  EXPECT_EQ(turns.current(), Seat{0});
}

TEST(Turns, StartTakesAnOrderOfSeatsThatFits) {
  Rig<Turns> turns({});
  turns.start({Seat{5}, Seat{2}});
  turns.nextPhase();
  turns.endTurn();
  EXPECT_EQ(turns.heard(), "round 1, turn 5, turn 2, round 2, turn 5");
  EXPECT_TRUE(turns.refuses(R"(raise "seats")", [&] { turns.start(std::array{Seat{0}, Seat{1}, Seat{2}}); }));
  EXPECT_TRUE(turns.refuses("twice", [&] { turns.start(std::array{Seat{1}, Seat{1}}); }));
  EXPECT_TRUE(turns.refuses("needs a seat", [&] { turns.start({}); }));
}

TEST(Turns, AfterAStopItIsNobodysTurnAndNothingHappens) {
  Match turns(1);
  turns.stop();
  turns.endTurn();
  turns.nextPhase();
  turns.elapse(9);
  turns.step();
  EXPECT_EQ(turns.heard(), "");
  EXPECT_EQ(turns.current(), std::nullopt);
  EXPECT_TRUE(turns.phase().empty());
}

TEST(Turns, OnTimeoutRunsBeforeTheTurnPassesAfterWholeSteps) {
  Match turns(0.7F, 4);
  turns.on("timeout", [&] { turns.report("still {}", turns.isTurn(Seat{0})); });
  EXPECT_EQ(turns.run(3), "||timeout 0, still true, turn 1, draw 1");
  EXPECT_EQ(turns.remaining(), 0.75F);
}

TEST(Turns, APhaseChangeLeavesTheClockRunningAndANewTurnFillsIt) {
  Match turns(5);
  turns.run(2);
  turns.nextPhase();
  EXPECT_EQ(turns.remaining(), 3);
  turns.endTurn();
  EXPECT_EQ(turns.remaining(), 5);
}

TEST(Turns, ZeroTurnSecondsMeansNoTimeout) {
  Match turns(0);
  EXPECT_EQ(turns.run(3), "||");
  turns.elapse(1e9F);
  EXPECT_EQ(turns.heard(), "");
  EXPECT_EQ(turns.remaining(), 0);
}

TEST(Turns, ATurnThatOnTimeoutEndsDoesNotPassAgain) {
  Match turns(1);
  turns.on("timeout", [&] { turns.endTurn(); });
  EXPECT_EQ(turns.run(), "timeout 0, turn 1, draw 1");
  turns.on("timeout", [&] { turns.stop(); });
  EXPECT_EQ(turns.run(2), "timeout 1|");
}

TEST(Turns, AMatchThatOnTimeoutBeginsAnewKeepsItsFirstTurn) {
  Match turns(1);
  turns.on("timeout", [&] {
    turns.reset();
    turns.start();
  });
  EXPECT_EQ(turns.run(), "timeout 0, round 1, turn 0, draw 0");
}

TEST(Turns, AReportThatACallbackHasMadeOutOfDateIsLeftOut) {
  Match turns(0);
  turns.on("turn 1", [&] { turns.endTurn(); });
  turns.endTurn();
  EXPECT_EQ(turns.heard(), "turn 1, round 2, turn 0, draw 0");
  turns.on("turn 1", [&] { turns.nextPhase(); });
  turns.endTurn();
  EXPECT_EQ(turns.heard(), "turn 1, play 1");
  turns.on("round 3", [&] { turns.stop(); });
  turns.endTurn();
  EXPECT_EQ(turns.heard(), "round 3");
}

TEST(Turns, ElapseDoesWhatSteppingWouldCallbacksIncluded) {
  for (int steps = 0; steps < 40; ++steps) {
    Match slept(0.75F, 4);
    Match stepped(0.75F, 4);
    for (Match* turns : {&slept, &stepped}) {
      turns->step();
      turns->on("round 3", [turns] { turns->endTurn(); });
    }
    slept.elapse(static_cast<float>(steps) / 4);
    for (int step = 0; step < steps; ++step) stepped.step();
    EXPECT_EQ(slept.heard(), stepped.heard());
    EXPECT_EQ(slept.snapshot(), stepped.snapshot());
  }
}

TEST(Turns, AYearStopsAtAThousandTimeoutsForEachSeatWithAFullClockAsADecadeDoes) {
  const auto sleepFor = [](float days) {
    int timeouts = 0;
    int others = 0;
    const auto other = [&](auto... /*arguments*/) { ++others; };
    Standalone<Turns> turns(
        {.seats = 3, .turnSeconds = 30, .onRound = other, .onTurn = other, .onTimeout = [&](Seat /*seat*/) {
           ++timeouts;
         }});
    turns.start();
    turns.step();
    turns.elapse(days * 24 * 60 * 60);
    return std::tuple(timeouts, others, turns.round(), turns.remaining());
  };
  EXPECT_EQ(sleepFor(365), std::tuple(3000, 1001 + 3001, 1001, 30));
  EXPECT_EQ(sleepFor(3650), sleepFor(365));
}

}  // namespace
}  // namespace troupe::test
