// Coming and going, and all else that takes a client the whole state.
#include "games/arcade/arcade.hpp"

namespace troupe::test {
namespace {

constexpr net::Conditions usual{.latency = 0.1, .jitter = 0.02, .loss = 0.05F};

TEST(Joining, TheMatchStartsWhenItsPlayersAreReadyAndEndsAtItsLastStep) {
  Match match(usual, {.players = 2, .lastStep = Step{120}});
  bool isReady = false;
  match.join();
  match.join({.watch = true});
  match.join({.isReady = [&] { return isReady; }});
  match.run(40);
  EXPECT_EQ(match.world.now(), Step{});
  EXPECT_EQ(match.guests[0].client.status(), Status::waiting);

  isReady = true;
  while (match.world.now() == Step{}) match.run(stepSeconds / 2);
  EXPECT_EQ(match.world.seats().size(), 2);
  match.run(4);
  EXPECT_TRUE(match.server.isOver());
  EXPECT_EQ(match.world.now(), Step{120});
  for (Guest& guest : match.guests) match.expectAgreement(guest);
  EXPECT_EQ(match.guests[1].client.seat(), std::nullopt);
  EXPECT_EQ(match.guests[1].client.stats().rollbacks, 0);
}

TEST(Joining, ALatePlayerGetsALargeWorldOverABadNetworkWhileTheOthersPlayOn) {
  Match match({.latency = 0.2, .jitter = 0.05, .loss = 0.25F});
  match.world.load(rocks(40'000));
  ASSERT_GT(encodeSnapshot(match.world).size(), 500'000);
  Guest& early = match.joinBusy();
  early.machine.link->conditions = {};
  early.look = {};
  match.run(2);
  Guest& late = match.joinBusy();
  match.run(8);
  EXPECT_EQ(match.world.seats().size(), 2);
  match.finish();
  EXPECT_GT(late.hashes.begin()->first, Step{60});
  for (Guest& guest : match.guests) {
    EXPECT_EQ(guest.client.stats().states, 1);
    match.expectAgreement(guest);
    match.expectAllInputsOnce(guest);
  }
}

TEST(Joining, OneWhoLeavesIsHeardOutAndFreesItsSeat) {
  Match match(usual, {.players = 2});
  Guest& stayer = match.joinBusy();
  Guest& leaver = match.joinBusy();
  match.run(2);
  leaver.note();
  leaver.client.leave();
  int notes = 0;
  match.onTurn = [&] {
    notes = match.world.hasJoined(*leaver.client.seat())
                ? match.world.get(*leaver.client.seat(), game::seatState::notes)
                : notes;
  };
  match.run(0.3);
  match.onTurn = {};
  EXPECT_EQ(notes, leaver.notes);
  EXPECT_EQ(match.world.get(game::globals::leaves), 1);
  Guest& next = match.joinBusy();
  match.run(2);
  match.finish();
  EXPECT_EQ(next.client.seat(), leaver.client.seat());
  match.expectAgreement(stayer);
  match.expectAllInputsOnce(next);
}

TEST(Joining, TheSeatOfOneWhoVanishesIsStoppedAfterTwoSecondsAndKeptForThirty) {
  Match match(usual, {.players = 2});
  Guest& stayer = match.joinBusy();
  Guest& gone = match.join();
  gone.client.input().set(input::move, {1, 0});
  gone.client.input().hold(input::jump);
  match.run(2);
  const Seat seat = *gone.client.seat();
  gone.machine.link->conditions.loss = 1;
  match.run(1.8);
  EXPECT_TRUE(match.world.input(seat, input::jump).down);
  match.run(0.5);
  EXPECT_FALSE(match.world.input(seat, input::jump).down);
  EXPECT_EQ(match.world.input(seat, input::move), Vec2{});
  match.run(27.5);
  EXPECT_TRUE(match.world.hasJoined(seat));
  match.run(0.5);
  EXPECT_FALSE(match.world.hasJoined(seat));
  EXPECT_EQ(gone.client.status(), Status::lost);
  match.finish();
  match.expectAgreement(stayer);
}

TEST(Joining, AfterAStallOrAnOutageAPlayerGoesOnWithWhatItHoldsAndLosesNoPress) {
  for (const bool isOutage : {false, true}) {
    for (const double seconds : {0.5, 1.9, 2.2, 3.1, 10.0, 25.0}) {
      SCOPED_TRACE(testing::Message() << seconds << (isOutage ? " s of outage" : " s of stall"));
      Match match(usual, {.players = 2});
      Guest& other = match.joinBusy();
      Guest& guest = match.joinBusy();
      guest.client.input().hold(input::jump);
      match.run(2);
      if (isOutage) guest.machine.link->conditions.loss = 1;
      if (!isOutage) guest.machine.busyUntil = match.network.now() + seconds;
      match.run(seconds);
      guest.machine.link->conditions = usual;
      match.run(3);
      EXPECT_TRUE(match.world.input(*guest.client.seat(), input::jump).down);
      EXPECT_GT(guest.client.world().now(), match.world.now());
      EXPECT_LE(guest.client.stats().inputDelay, 1);
      match.finish();

      EXPECT_EQ(match.world.get(game::globals::joins), 2);
      EXPECT_EQ(other.client.stats().states, 1);
      EXPECT_EQ(guest.fullFrames, 1);
      match.expectAgreement(guest);
      match.expectAllInputsOnce(guest);
    }
  }
}

TEST(Joining, WhatIsPressedDuringALongOutageHappensAfterItAndIsShownOnce) {
  Match match({.latency = 0.1});
  Guest& guest = match.join();
  match.run(2);
  guest.machine.link->conditions.loss = 1;
  for (int press = 0; press < 10; ++press) {
    match.run(0.1);
    guest.fire();
    match.run(0.4);
  }
  guest.machine.link->conditions.loss = 0;
  match.run(3);
  match.finish();
  match.expectAllInputsOnce(guest);
  EXPECT_EQ(guest.cues.size(), 10);
}

TEST(Joining, AnEarlierHolderOfATicketCannotTakeTheSeatBack) {
  Match match(usual);
  const std::string ticket = net::newTicket();
  Guest& old = match.join({.ticket = ticket});
  match.run(2);
  old.machine.busyUntil = match.network.now() + 8;
  match.run(3);
  Guest& fresh = match.join({.ticket = ticket});
  match.run(15);
  EXPECT_EQ(old.client.status(), Status::refused);
  EXPECT_EQ(fresh.client.status(), Status::playing);
}

TEST(Joining, AHostSendsAPlayerAwayByHavingItsSeatLeave) {
  Match match(usual);
  Guest& guest = match.joinBusy();
  match.run(2);
  match.world.submit(command::Leave{first});
  match.run(1);
  EXPECT_EQ(guest.client.status(), Status::refused);
  Guest& next = match.join();
  match.run(1);
  EXPECT_EQ(next.client.seat(), first);
  EXPECT_EQ(match.world.get(game::globals::leaves), 1);
}

TEST(Joining, AServerThatStallsIsWaitedFor) {
  Match match(usual);
  Guest& guest = match.joinBusy();
  match.run(2);
  for (int turn = 0; turn < 600; ++turn) {
    match.network.advance(stepSeconds);
    guest.client.update();
  }
  match.run(5);
  EXPECT_LT(guest.client.world().now() - match.world.now(), 20);
  match.finish();
  match.expectAgreement(guest);
  match.expectAllInputsOnce(guest);
}

TEST(Joining, ATicketGivesANewClientTheSeatOfTheOldOne) {
  Match match(usual, {.players = 2});
  const std::string ticket = net::newTicket();
  match.join();
  Guest& old = match.join({.ticket = ticket});
  old.client.input().set(input::move, {1, 0});
  match.run(2);
  Guest& fresh = match.join({.ticket = ticket});
  match.run(1);
  fresh.fire();
  match.finish();
  EXPECT_EQ(old.client.status(), Status::refused);
  EXPECT_THAT(old.client.reason(), HasSubstr("ticket"));
  EXPECT_EQ(fresh.client.seat(), old.client.seat());
  EXPECT_EQ(match.world.get(game::globals::joins), 2);
  EXPECT_EQ(match.world.input(*fresh.client.seat(), input::move), Vec2{});
  match.expectAllInputsOnce(fresh);
}

TEST(Joining, BeyondTheSeatsClientsWatchAndBeyondThoseTheyAreRefused) {
  detail::RulesDefinition rules = game::definition();
  rules.seats = 1;
  Match match({}, {}, 1, gameWith(rules));
  for (int i = 0; i < 1 + 32 + 1; ++i) match.join();
  match.run(1);
  EXPECT_EQ(match.guests[0].client.seat(), first);
  EXPECT_EQ(match.guests[32].client.seat(), std::nullopt);
  EXPECT_EQ(match.guests[32].client.status(), Status::playing);
  EXPECT_EQ(match.guests[33].client.status(), Status::refused);
  EXPECT_THAT(match.guests[33].client.reason(), HasSubstr("full"));
}

TEST(Joining, AnotherBuildIsRefusedWithWhatDiffers) {
  const std::vector<std::pair<std::function<void(detail::RulesDefinition&)>, std::string>> cases{
      {[](auto& rules) { rules.version = 7; }, "the game's version is 1 on the server and 7 on the client"},
      {[](auto& rules) { rules.gravity.y = -1; }, "the game file differs"},
      {[](auto& rules) { rules.input[1].type.values.pop_back(); }, "the game file differs"},
      {[](auto& rules) { rules.sendsFrames = true; }, "the game file differs"}};
  for (const auto& [change, words] : cases) {
    detail::RulesDefinition rules = game::definition();
    change(rules);
    const Game other = gameWith(rules);
    Match match(usual);
    Guest& guest = match.join({}, &other);
    match.run(1);
    EXPECT_EQ(guest.client.status(), Status::refused);
    EXPECT_THAT(guest.client.reason(), HasSubstr(words));
    EXPECT_THAT(match.notices, ElementsAre(HasSubstr(words)));
    EXPECT_EQ(match.world.now(), Step{});
  }
}

TEST(Joining, WithoutAServerAClientGivesUpAfterTenSeconds) {
  Match match({.loss = 1});
  const Guest& guest = match.join();
  match.run(9.9);
  EXPECT_EQ(guest.client.status(), Status::connecting);
  match.run(0.2);
  EXPECT_EQ(guest.client.status(), Status::lost);
}

TEST(Joining, ALevelThatAHookLoadsReachesClientsThatHaveNoFiles) {
  Match match(usual, {.players = 2});
  match.world.setLevelProvider([](const std::string& /*name*/) {
    Level level = rocks(5);
    level.assets = {{{.id = "shard",
                      .collider = Collider{.kind = Collider::Kind::convexHull,
                                           .vertices = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}}}};
    return std::make_shared<Level>(level);
  });
  match.joinBusy();
  match.joinBusy();
  match.run(2);
  match.guests[0].client.input().send(game::Travel{});
  match.run(2);
  match.world.submit(command::LoadLevel{std::make_shared<Level>(rocks(3))});
  match.finish();
  for (Guest& guest : match.guests) {
    EXPECT_EQ(guest.shown.size(), 2 + 5 + 3);
    EXPECT_EQ(std::ranges::count(guest.echoes, -1), 2) << "what onLoadLevel sends arrives";
    EXPECT_EQ(guest.client.stats().states, 1);
    EXPECT_THAT(guest.desyncs, IsEmpty());
    match.expectAgreement(guest);
    match.expectAllInputsOnce(guest);
  }
}

TEST(Joining, WhatTheHostDoesToItsWorldReachesTheClients) {
  Match match(usual);
  Guest& guest = match.joinBusy();
  Bots bots(match.world);
  bots.add(Seat{31});
  match.run(1);
  for (int i = 0; i < 120; ++i) {
    bots.submitNext();
    match.run(stepSeconds);
  }
  match.world.submit(command::Spawn{{.actorClass = "Rock", .name = "pebble", .position = {0.1F, 0, -0.0F}}});
  match.world.submit(command::Destroy{"nobody"});
  match.run(1);
  EXPECT_TRUE(guest.client.world().named("pebble"));
  EXPECT_EQ(guest.client.stats().states, 1) << "commands need no snapshot";

  match.world.edit([](Context& ctx) { ctx.named("pebble").setPosition({5, 5, 5}); });
  match.finish();
  EXPECT_THAT(guest.desyncs, IsEmpty());
  match.expectAgreement(guest);
}

TEST(Desyncs, OneIsFoundNamedAndMendedForThatClientAlone) {
  Match match(usual, {.players = 3});
  for (int i = 0; i < 3; ++i) match.joinBusy();
  Guest& odd = match.join({.watch = true});
  match.run(2);
  odd.client.world().edit([](Context& ctx) { ctx.pawn<Ship>(second).setSecret(7); });
  const Step planted = odd.client.world().now() + 1;
  match.finish();

  ASSERT_EQ(odd.desyncs.size(), 1);
  const net::Desync& desync = odd.desyncs.front();
  EXPECT_EQ(desync.step, planted);
  ASSERT_EQ(desync.differences.size(), 1);
  EXPECT_EQ(desync.differences.front().text(), "player1: Ship.secret: 0 -> 7");
  EXPECT_THAT(match.notices, Contains(HasSubstr("reports a desync in step " + std::to_string(planted.value))));
  for (Guest& guest : match.guests) {
    EXPECT_EQ(guest.client.stats().states, &guest == &odd ? 2 : 1);
    match.expectAgreement(guest);
  }

  // The replay has what the server did, from the last state that both had.
  const std::filesystem::path path = testing::TempDir() + "arcade_desync.replay";
  desync.writeReplay(match.world.game(), path);
  const Replay replay(path);
  World world(match.world.game());
  begin(world, replay.start());
  EXPECT_EQ(world.now(), planted - 1);
  for (; world.now() < replay.lastStep(); world.step()) replay.script().submitNext(world);
  EXPECT_EQ(world.now(), desync.comparedAt);
  EXPECT_EQ(world.hash(), match.hashes.at(world.now().value));
}

TEST(Desyncs, AConfirmedStepThatFailsOnlyOnAClientIsOne) {
  Match match(usual, {.players = 2});
  match.joinBusy();
  Guest& odd = match.joinBusy();
  odd.client.world().onPhase([&](Phase phase) {
    if (phase == Phase::tick && odd.client.world().now() == Step{100}) throw Error("out of luck");
  });
  match.run(4);
  match.finish();
  ASSERT_EQ(odd.desyncs.size(), 1);
  EXPECT_THAT(odd.desyncs.front().text(), HasSubstr("step 100: out of luck"));
  match.expectAgreement(odd);
  match.expectAllInputsOnce(odd);
}

}  // namespace
}  // namespace troupe::test
