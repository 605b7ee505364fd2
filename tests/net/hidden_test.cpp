// A game with `online: frames`.
#include "games/arcade/arcade.hpp"

namespace troupe::test {
namespace {

/// A seat sees what is within 5 m of its ship.
class Hidden : public testing::Test {
 public:
  static const detail::RulesDefinition& rules() {
    static const detail::RulesDefinition made = [] {
      detail::RulesDefinition fog = game::definition();
      fog.sendsFrames = true;
      fog.hooks.canSee = [](const Queries& world, Seat seat, Actor actor) {
        return distance(world.pawn(seat).position(), actor.position()) < 5;
      };
      return fog;
    }();
    return made;
  }

  Hidden() { match.run(2); }

  void put(Seat seat, float x) {
    match.world.submit(command::Teleport{match.world.pawn(seat).id(), {x, 0, 0}});
    match.run(1);
  }

  static std::vector<std::string> namesIn(Guest& guest) {
    std::vector<std::string> names;
    for (const Actor actor : guest.client.world().all()) names.push_back(actor.label());
    return names;
  }

  Guest& inSeat(Seat seat) { return match.guests[match.guests[0].client.seat() == seat ? 0 : 1]; }

  Match match{{.latency = 0.1, .jitter = 0.02, .loss = 0.2F}, {.players = 2}, 1, gameWith(rules())};
  Guest& one = match.join();
  Guest& two = match.join();
  Guest& spectator = match.join({.watch = true});
};

TEST_F(Hidden, AClientHasOnlyTheActorsThatItsSeatSeesAsTheyComeAndGo) {
  EXPECT_THAT(namesIn(inSeat(second)), ElementsAre("player0", "player1"));
  put(first, 20);
  EXPECT_THAT(namesIn(inSeat(first)), ElementsAre("player0"));
  EXPECT_THAT(namesIn(inSeat(second)), ElementsAre("player1"));
  EXPECT_THAT(namesIn(spectator), IsEmpty()) << "it sees what all seats see";

  const int shownBefore = Ship::Client(inSeat(second).client.world().named("player1")).shownSteps();
  put(first, 3);
  for (Guest& guest : match.guests) {
    EXPECT_THAT(namesIn(guest), ElementsAre("player0", "player1"));
    EXPECT_EQ(guest.client.world().named("player0").position().x, 3);
    EXPECT_EQ(guest.client.world().role(), Role::client);
    EXPECT_EQ(guest.fullFrames, 1);
  }
  EXPECT_GT(Ship::Client(inSeat(second).client.world().named("player1")).shownSteps(), shownBefore);
}

TEST_F(Hidden, FieldsCuesAndMessagesReachOnlyThoseWhoMayHaveThem) {
  Guest& own = inSeat(first);
  Guest& other = inSeat(second);
  match.world.edit([](Context& ctx) { ctx.pawn<Ship>(first).setSecret(7); });
  match.run(1);
  own.fire();
  own.note();
  match.run(1);
  EXPECT_EQ(own.client.world().named<Ship>("player0").shots(), 1);
  EXPECT_EQ(own.client.world().named<Ship>("player0").secret(), 0);
  EXPECT_EQ(other.client.world().named<Ship>("player0").shots(), 0);
  EXPECT_THAT(own.echoes, ElementsAre(1));
  EXPECT_THAT(other.echoes, IsEmpty());
  EXPECT_EQ(other.cues.size(), 1);

  put(first, 20);
  own.fire();
  match.finish();
  EXPECT_EQ(own.cues.size(), 2);
  EXPECT_EQ(other.cues.size(), 1);
  match.expectAllInputsOnce(own);
  EXPECT_EQ(own.client.world().now(), match.world.now());
}

TEST_F(Hidden, WhatIsAttachedToAHiddenActorIsHiddenToo) {
  put(first, 6);
  match.world.submit(
      command::Spawn{{.actorClass = "Rock", .name = "lance", .position = {-3, 0, 0}, .attach = "player0"}});
  match.run(1);
  EXPECT_THAT(namesIn(inSeat(first)), ElementsAre("player0", "lance"));
  EXPECT_THAT(namesIn(inSeat(second)), ElementsAre("player1"));
}

TEST_F(Hidden, OneWhoComesBackAfterAnOutageSeesNoMoreThanBefore) {
  Guest& guest = inSeat(second);
  guest.machine.link->conditions.loss = 1;
  put(first, 20);
  match.run(9);
  guest.machine.link->conditions.loss = 0;
  match.finish();
  EXPECT_EQ(guest.client.status(), Status::ended);
  EXPECT_EQ(guest.client.world().now(), match.world.now());
  EXPECT_THAT(namesIn(guest), ElementsAre("player1"));
}

}  // namespace
}  // namespace troupe::test
