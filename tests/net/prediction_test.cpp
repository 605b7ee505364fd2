// Matches on bad networks: what each player does happens once, and what each is shown is what happened.
#include <numeric>

#include "games/arcade/arcade.hpp"
#include "support/heap.hpp"

namespace troupe::test {
namespace {

constexpr net::Conditions awful{.latency = 0.2, .jitter = 0.05, .loss = 0.25F, .repeats = 0.05F};

/// The seat and the count of each shot that the guest has been shown, and not told to forget.
std::multiset<std::pair<std::int64_t, std::int64_t>> bangsOf(const Guest& guest) {
  std::multiset<std::pair<std::int64_t, std::int64_t>> bangs;
  for (const auto& [id, cue] : guest.cues)
    bangs.emplace(*cue.data.find("seat")->toInteger(), *cue.data.find("count")->toInteger());
  return bangs;
}

std::multiset<std::pair<std::int64_t, std::int64_t>> bangsIn(const World& world) {
  std::multiset<std::pair<std::int64_t, std::int64_t>> bangs;
  for (const Seat seat : world.seats()) {
    for (int count = 1; count <= world.pawn<Ship>(seat).shots(); ++count) bangs.emplace(seat.index, count);
  }
  return bangs;
}

TEST(Prediction, WithAQuarterOfAllPacketsLostEachPressNoteAndCueHappensOnce) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    SCOPED_TRACE(seed);
    const int players = 3 + static_cast<int>(seed % 3);
    Match match(awful, {.players = players}, seed);
    for (int i = 0; i < players; ++i) match.joinBusy();
    match.run(20);
    match.finish();

    for (Guest& guest : match.guests) {
      match.expectAgreement(guest);
      match.expectAllInputsOnce(guest);
      EXPECT_EQ(std::ssize(guest.hashes), match.world.now().value);
      EXPECT_GT(guest.client.stats().rollbacks, 100);
      EXPECT_EQ(guest.fullFrames, 1);
      EXPECT_EQ(bangsOf(guest), bangsIn(match.world));
      std::vector<int> numbers(guest.notes);
      std::iota(numbers.begin(), numbers.end(), 1);
      EXPECT_EQ(guest.echoes, numbers);
    }
  }
}

TEST(Prediction, APlayerSeesItsInputInTheStepForWhichItWasMade) {
  Match match({.latency = 0.2});
  Guest& guest = match.join();
  match.run(3);
  Step firedFor;
  guest.play = [&](Step step) {
    if (guest.presses == 0) firedFor = (guest.fire(), step);
  };
  match.run(stepSeconds * 1.5);
  EXPECT_EQ(guest.cues.size(), 1);
  EXPECT_EQ(match.world.pawn<Ship>(first).shots(), 0);

  const std::int64_t rollbacks = guest.client.stats().rollbacks;
  while (match.world.pawn<Ship>(first).shots() == 0) match.run(stepSeconds / 2);
  EXPECT_EQ(match.world.now(), firedFor);
  match.run(1);
  EXPECT_EQ(guest.client.stats().rollbacks, rollbacks) << "it guessed right";
}

TEST(Prediction, AShotThatAnotherPlayerPreventedIsCancelledAndItsActorGoes) {
  Match match({.latency = 0.2}, {.players = 2});
  Guest& shooter = match.join();
  Guest& jammer = match.join();
  match.run(3);
  jammer.client.input().hold(input::sprint);
  match.run(0.05);
  shooter.fire();
  match.run(0.05);
  EXPECT_EQ(shooter.cues.size(), 1);
  EXPECT_EQ(shooter.client.world().ofClass<Shot>().count(), 1);

  match.run(0.3);
  EXPECT_THAT(shooter.cues, IsEmpty());
  EXPECT_EQ(shooter.cancelledCues, 1);
  EXPECT_EQ(shooter.shown.size(), 2);
  EXPECT_EQ(jammer.cancelledCues + jammer.cues.size(), 0);
}

TEST(Prediction, CuesAddUpAlsoWhenManyAreGuessedWrong) {
  Match match(awful, {.players = 3});
  match.joinBusy();
  match.joinBusy();
  Guest& jammer = match.join();
  jammer.play = [&](Step step) { jammer.client.input().hold(input::sprint, step.value % 80 < 40); };
  match.run(30);
  match.finish();
  EXPECT_GT(match.guests[0].cancelledCues, 0);
  for (const Guest& guest : match.guests) EXPECT_EQ(bangsOf(guest), bangsIn(match.world));
}

TEST(Prediction, AtItsLimitItDelaysInputAndStillShowsAStepInEachTick) {
  constexpr std::int64_t limit = 6;
  Match match({.latency = 0.3, .jitter = 0.02}, {.players = 2});
  match.joinBusy();
  Guest& guest = match.join({.maxPrediction = limit * stepSeconds + 0.001});
  guest.play = [&](Step step) { step.value % 7 == 0 ? guest.fire() : void(); };
  match.run(5);

  int stills = 0;
  for (int tick = 0; tick < 600; ++tick) {
    const Step before = guest.client.world().now();
    const net::ClientStats earlier = guest.client.stats();
    match.run(stepSeconds);
    const net::ClientStats& stats = guest.client.stats();
    stills += guest.client.world().now() == before ? 1 : 0;
    ASSERT_LE(stats.prediction, limit);
    ASSERT_LE(stats.rerunSteps - earlier.rerunSteps, limit * (stats.rollbacks - earlier.rollbacks));
    ASSERT_GE(stats.inputDelay + stats.prediction, 0.3 / stepSeconds - 1);
  }
  EXPECT_LT(stills, 30);
  match.finish();
  match.expectAgreement(guest);
  match.expectAllInputsOnce(guest);
  EXPECT_GT(guest.client.stats().rollbacks, 50);
}

TEST(Prediction, PressesThatComeLateTogetherEachHappenInAStepOfTheirOwn) {
  Match match({.latency = 0.05});
  Guest& guest = match.join();
  match.run(2);
  guest.client.input().set(input::move, {1, 0});
  match.run(0.5);

  guest.machine.link->conditions.loss = 1;
  guest.play = [&](Step step) { step.value % 3 == 0 ? guest.fire() : void(); };
  match.run(0.1);
  const Step lostFrom = match.world.now();
  const float x = match.world.pawn(first).position().x;
  match.run(1);
  EXPECT_EQ(match.world.now() - lostFrom, 60) << "the server does not wait";
  EXPECT_NEAR(match.world.pawn(first).position().x, x + 10, 0.01) << "the last value holds";
  EXPECT_EQ(match.world.get(first, game::seatState::presses), 0);

  guest.machine.link->conditions.loss = 0;
  match.finish();
  EXPECT_GT(guest.presses, 20);
  match.expectAllInputsOnce(guest);
  match.expectAgreement(guest);
}

TEST(Prediction, AClientFollowsAChangeOfLatencyAndAClockThatDrifts) {
  for (const double clockSpeed : {0.97, 1.0, 1.03}) {
    SCOPED_TRACE(clockSpeed);
    Match match({.latency = 0.05});
    Guest& guest = match.joinBusy();
    guest.machine.clockSpeed = clockSpeed;
    for (const double latency : {0.05, 0.25, 0.02}) {
      guest.machine.link->conditions.latency = latency;
      match.run(12);
      const std::int64_t late = match.server.stats().lateInputs;
      match.run(5);
      EXPECT_EQ(match.server.stats().lateInputs, late);
      EXPECT_LE(guest.client.stats().prediction * stepSeconds, latency + 0.1)
          << "and is no earlier than it needs to be";
    }
  }
}

TEST(Prediction, ASlowClientPredictsLessAndKeepsUp) {
  for (const double share : {0.1, 0.5, 0.9}) {
    SCOPED_TRACE(share);
    Match match({.latency = 0.15, .loss = 0.05F}, {.players = 2});
    match.joinBusy();
    Guest& slow = match.joinBusy();
    slow.machine.stepCost = share * stepSeconds;
    match.run(20);
    EXPECT_LT(slow.client.stats().prediction, 1 / share);
    EXPECT_LT(match.world.now() - slow.client.world().now(), 30);
    match.finish();
    EXPECT_EQ(slow.client.stats().states, 1);
    match.expectAgreement(slow);
    match.expectAllInputsOnce(slow);
  }
}

TEST(Prediction, AClientAtHalfSpeedStaysInTheMatchAndHoldsNobodyUp) {
  const std::vector<std::function<void(Machine&)>> handicaps{
      [](Machine& machine) { machine.stepCost = 2 * stepSeconds; }, [](Machine& machine) { machine.clockSpeed = 0.5; }};
  for (const auto& handicap : handicaps) {
    Match match({.latency = 0.1}, {.players = 2});
    Guest& other = match.joinBusy();
    Guest& slow = match.joinBusy();
    handicap(slow.machine);
    match.run(2);
    const Step from = match.world.now();
    for (int second = 0; second < 20; ++second) {
      match.run(1);
      ASSERT_LT(match.world.now() - slow.client.world().now(), 3 * 60);
    }
    EXPECT_EQ(match.world.now() - from, 20 * 60);
    match.finish();
    EXPECT_EQ(other.client.stats().states, 1);
    for (Guest& guest : match.guests) {
      match.expectAgreement(guest);
      match.expectAllInputsOnce(guest);
    }
  }
}

TEST(Prediction, ThirtyTwoPlayersStayInStep) {
  Match match({.latency = 0.1, .jitter = 0.02, .loss = 0.05F}, {.players = 32});
  for (int i = 0; i < 32; ++i) match.joinBusy();
  match.run(8);
  match.finish();
  EXPECT_EQ(match.world.seats().size(), 32);
  for (Guest& guest : match.guests) {
    match.expectAgreement(guest);
    match.expectAllInputsOnce(guest);
  }
  EXPECT_LT(match.server.stats().lateInputs, match.server.stats().inputs / 100);
}

TEST(Prediction, TwoHoursOfPlayNeitherDriftNorGrow) {
  Match match({.latency = 0.04, .jitter = 0.01, .loss = 0.05F}, {.players = 2});
  for (const Input<Button> button : {input::fire, input::jump}) {
    Guest& guest = match.join();
    guest.play = [&guest, button](Step step) {
      if (step.value % 97 == 0) button.column == input::fire.column ? guest.fire() : guest.client.input().press(button);
    };
  }
  match.hashes.reserve(std::size_t{121} * 3600);
  std::size_t heapAtFirst = 0;
  for (int minute = 0; minute < 120; ++minute) {
    match.run(60);
    for (Guest& guest : match.guests) {
      guest.hashes.clear();
      guest.cues.clear();
    }
    if (minute == 5) heapAtFirst = heapInUse();
  }
  EXPECT_LT(heapInUse(), heapAtFirst + 500'000);
  match.finish();
  for (Guest& guest : match.guests) {
    match.expectAgreement(guest);
    match.expectAllInputsOnce(guest);
    EXPECT_EQ(guest.client.stats().states, 1);
  }
  EXPECT_LT(match.server.stats().lateInputs, match.server.stats().inputs / 100);
}

}  // namespace
}  // namespace troupe::test
