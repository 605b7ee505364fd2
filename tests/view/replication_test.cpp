// What frames and clients get of fields, cues, clips and logs.
#include "games/armoury/armoury.hpp"

namespace troupe::test {
namespace {

class Replicated : public Armoury {
 public:
  Replicated() {
    for (const Seat seat : {first, second}) world.submit(command::Join{seat});
    show();
  }

  /// Changes the world, steps it, and gives the frame to each seat's client.
  const Frame& show(const std::function<void(Context&)>& change = [](Context&) {}) {
    world.edit(change);
    run();
    const Frame& frame = reader.read();
    for (const Seat seat : {first, second}) applyFrame(clientOf(seat), bytes = encodeFrame(frame, seat));
    return frame;
  }

  World& clientOf(Seat seat) { return seat == first ? firstClient : secondClient; }
  Gunner seenBy(Seat seat, ActorId actor) { return clientOf(seat).find<Gunner>(actor); }
  Gunner hero() const { return world.pawn<Gunner>(first); }

  FrameReader reader{world};
  World firstClient{rules, Role::client};
  World secondClient{rules, Role::client};
  std::string bytes;  ///< The last for the second seat.
};

TEST_F(Replicated, EveryClientSeesWhatIsForAllAndNoOtherField) {
  show([&](Context& ctx) {
    hero().setWeapon(Weapons::rifle);
    hero().setMark(gunner());
    hero().setRange(1);
    ctx.applyDamage(hero(), 30);
    ctx.set(game::globals::score, 5);
    ctx.set(game::globals::secret, 5);
  });
  const Gunner seen = seenBy(second, hero());
  EXPECT_EQ(seen.weapon(), Weapons::rifle);
  EXPECT_EQ(seen.mark(), gunner().id());
  EXPECT_EQ(seen.health(), 70);
  EXPECT_EQ(seen.range(), 14);
  EXPECT_EQ(secondClient.get(game::globals::score), 5);
  EXPECT_EQ(secondClient.get(game::globals::secret), 0);
}

TEST_F(Replicated, WhatIsForTheOwnerIsNotInTheBytesOfOthers) {
  show([&](Context& ctx) {
    hero().setBullets(31337);
    ctx.set(first, game::seatState::gold, 31337);
  });
  EXPECT_EQ(seenBy(first, hero()).bullets(), 31337);
  EXPECT_EQ(firstClient.get(first, game::seatState::gold), 31337);
  EXPECT_EQ(seenBy(second, hero()).bullets(), 6);
  EXPECT_THAT(bytes, testing::Not(HasSubstr("31337")));
}

TEST_F(Replicated, ANewOwnerLearnsTheFieldAndTheOldOneForgetsIt) {
  show([&](Context&) {
    gunner().setBullets(2);
    gunner().setOwner(hero());
  });
  EXPECT_EQ(seenBy(first, gunner()).bullets(), 2);
  show([&](Context& ctx) { gunner().setOwner(ctx.pawn(second)); });
  EXPECT_EQ(seenBy(first, gunner()).bullets(), 6);
  EXPECT_EQ(seenBy(second, gunner()).bullets(), 2);
}

TEST_F(Replicated, AFieldIsSentOnlyWhenItChangesOrToALateClient) {
  show([&](Context&) { hero().setWeapon(Weapons::rifle); });
  const Frame& frame = show();
  EXPECT_THAT(bytes, testing::Not(HasSubstr("rifle")));
  World late(rules, Role::client);
  applyFrame(late, encodeFrame(frame, Seat{3}, FrameContent::everything));
  EXPECT_EQ(late.find<Gunner>(hero()).weapon(), Weapons::rifle);
}

TEST_F(Replicated, AFrameWithAFaultyFieldChangesNothing) {
  run();
  Frame frame = reader.read();
  frame.actors.back().fields.front() = {"weapon", "sword"};
  EXPECT_THROW(applyFrame(firstClient, encodeFrame(frame, first)), InputError);
  EXPECT_EQ(firstClient.now(), Step{1});
}

TEST_F(Replicated, ACueCarriesItsFieldsToClients) {
  FrameReader onClient(secondClient);
  show([](Context& ctx) { ctx.cue(game::Tracer{{1, 2, 3}, Weapons::rifle}, {4, 5, 6}); });
  const Cue cue = onClient.read().cues.at(0);
  EXPECT_EQ(cue.name, "tracer");
  EXPECT_EQ(cue.data, fromJson(R"({"to": [1, 2, 3], "weapon": "rifle"})"));
}

TEST_F(Replicated, AClipKeepsTheStepInWhichItBegan) {
  FrameReader onClient(secondClient);
  const auto clip = [&] { return std::get<MeshLook>(onClient.read().actors.at(0).looks.at(0).what).clip; };
  EXPECT_EQ(clip(), std::nullopt);
  show([&](Context&) { gunner().setClip("run"); });
  show([&](Context&) { gunner().setClip("run"); });
  EXPECT_EQ(clip(), (Clip{"run", 2, true, Step{2}}));
  show([&](Context&) { gunner().restartClip(); });
  EXPECT_EQ(clip().value().began, Step{3});
}

TEST_F(Replicated, ALogIsInFramesButNotInTheirBytesNorInARerun) {
  const Frame& frame = show([&](Context& ctx) {
    gunner().addTag("talks");
    ctx.debugLine({}, {1, 0, 0});
  });
  EXPECT_THAT(frame.logs,
              ElementsAre("gunner: tick 2 of red at " + toJson(Value::list({1.0F, 2.5F})) + " with pistol"));
  EXPECT_EQ(frame.lines.size(), 1);
  EXPECT_THAT(bytes, testing::Not(HasSubstr("tick")));
  world.keepEvents(true);
  world.rerunStep();
  EXPECT_THAT(reader.read().logs, IsEmpty());
  EXPECT_THAT(world.events(), IsEmpty());
}

TEST_F(Replicated, ALogNamesItsActorInTheTrace) {
  world.keepEvents(true);
  show([&](Context&) { gunner().addTag("talks"); });
  ASSERT_EQ(world.events().size(), 1);
  EXPECT_EQ(world.events()[0].kind, "debug.log");
  EXPECT_EQ(world.events()[0].actor.name, "gunner");
}

using Crashes = Armoury;

TEST_F(Crashes, ACrashNamesTheStepTheHookAndTheActor) {
  run(2);
  world.edit([&](Context&) { gunner().addTag("crashes"); });
  EXPECT_DEATH((nameCrashes(), run()), "crashed in step 3, in tick of Gunner \"gunner\"");
}

}  // namespace
}  // namespace troupe::test
