// What players see of a rollback.
#include "games/arcade/arcade.hpp"
#include "world/state_view.hpp"

namespace troupe::test {
namespace {

class Rollbacks : public testing::Test {
 public:
  using Plan = std::multimap<int, Command>;  ///< By the step, counted from the snapshot.

  Rollbacks() {
    world.submit(command::Join{first});
    world.submit(command::Join{second});
    world.step();
    world.snapshot(start);
    reader.read();
  }

  static Command fire(Seat seat) { return command::Press{seat, "fire"}; }
  static Command steer(Seat seat, float x) { return command::Input{seat, Value::map({{"move", Value::list({x, 0})}})}; }
  static Command jam() { return command::Input{second, Value::map({{"sprint", true}})}; }

  /// Shows steps up to this one.
  void play(int last, const Plan& plan = {}) {
    while (now() < last) {
      submit(plan);
      world.step();
      frame = &reader.read();
      cues.insert(cues.end(), frame->cues.begin(), frame->cues.end());
      cancelled.insert(cancelled.end(), frame->cancelled.begin(), frame->cancelled.end());
    }
  }

  void correct(const Plan& plan) {
    world.rollBack(start, [&, last = now()] {
      for (; now() < last; world.rerunStep()) submit(plan);
    });
  }

  const FrameActor& shown(ActorId id) const { return *std::ranges::find(frame->actors, id, &FrameActor::id); }
  template <class C>
  int shownStepsOf(ActorId id) const {
    return typename C::Client(world.find<C>(id)).shownSteps();
  }

  static constexpr ActorId firstShip{1};
  static constexpr ActorId firstShot{3};

  World world{makeGame()};
  Snapshot start;
  FrameReader reader{world};
  const Frame* frame = nullptr;
  std::vector<Cue> cues;
  std::vector<std::uint64_t> cancelled;

 private:
  int now() const { return static_cast<int>(world.now().value) - 1; }

  void submit(const Plan& plan) {
    for (auto [each, end] = plan.equal_range(now() + 1); each != end; ++each) world.submit(each->second);
  }
};

TEST_F(Rollbacks, TheyGiveTheHashOfARunThatWasNeverWrongAndKeepCosmetics) {
  const Plan plan{{2, fire(first)}, {3, steer(second, 1)}};
  World straight(world.game());
  straight.restore(start);
  play(8, {{2, fire(first)}});
  correct(plan);
  play(9);
  EXPECT_FALSE(frame->full);
  EXPECT_THAT(frame->spawns, IsEmpty());
  EXPECT_EQ(shownStepsOf<Ship>(firstShip), 10);
  EXPECT_EQ(shownStepsOf<Shot>(firstShot), 7);
  EXPECT_FALSE(shown(firstShot).looksChanged);

  for (int step = 1; step <= 9; ++step) {
    for (auto [each, end] = plan.equal_range(step); each != end; ++each) straight.submit(each->second);
    straight.step();
  }
  EXPECT_EQ(world.hash(), straight.hash());
}

TEST_F(Rollbacks, ACorrectionHalvesInEachHalfLifeAndTheCameraGoesWithIt) {
  play(6);
  correct({{1, steer(first, 1)}, {6, steer(first, 0)}});  // It has gone 5 steps at 10 m/s.
  const float truth = 5 * 10.0F / 60;
  for (const float left : {0.5F, 0.25F, 0.125F}) {
    play(static_cast<int>(world.now().value) - 1 + 3);
    EXPECT_NEAR(shown(firstShip).current.position.x, truth * (1 - left), 1e-4);
    EXPECT_NEAR(shown(firstShip).correction->offset.x, -truth * left, 1e-4);
    EXPECT_NEAR(frame->seats[0].camera->transform.position.x, truth * (1 - left), 1e-4);
  }
  play(60);
  EXPECT_EQ(shown(firstShip).current, world.find(firstShip).transform());
  EXPECT_FALSE(shown(firstShip).correction);
}

TEST_F(Rollbacks, AnActorThatIsFarOffIsTeleported) {
  play(6);
  correct({{1, command::Teleport{firstShip, {50, 0, 0}}}});
  play(7);
  EXPECT_TRUE(shown(firstShip).teleported);
  EXPECT_EQ(shown(firstShip).current.position.x, 50);
}

TEST_F(Rollbacks, ACueThatMovesALittleIsNotShownAgainEvenIfItMovesPastThePresent) {
  play(6, {{5, fire(first)}});
  correct({{1, steer(first, 1)}, {3, fire(first)}});
  play(7);
  correct({});
  play(40, {{9, fire(first)}});
  EXPECT_EQ(cues.size(), 1);
  EXPECT_THAT(cancelled, IsEmpty());
}

TEST_F(Rollbacks, ACueOfTheCorrectedRunIsShownAndOneThatNeverHappenedIsCancelled) {
  play(6, {{5, fire(first)}});
  correct({{2, fire(second)}, {3, jam()}, {5, fire(first)}});
  play(40);
  ASSERT_EQ(cues.size(), 2);
  EXPECT_EQ(*cues[1].data.find("seat"), 1);
  EXPECT_THAT(cancelled, ElementsAre(cues[0].id));
}

TEST_F(Rollbacks, AnIdThatPassesToAnotherActorDespawnsAndSpawnsAndTakesNoCosmetics) {
  World replica(world.game(), Role::client);
  play(6, {{3, fire(first)}});
  applyFrame(replica, encodeFrame(*frame, first, FrameContent::everything));
  correct({{2, fire(second)}, {3, fire(first)}});
  play(7);
  EXPECT_THAT(frame->despawns, ElementsAre(firstShot));
  EXPECT_THAT(frame->spawns, ElementsAre(firstShot, ActorId{4}));
  EXPECT_EQ(shownStepsOf<Shot>(firstShot), 1);
  applyFrame(replica, encodeFrame(*frame, first));
  EXPECT_EQ(replica.all().count(), 4);
}

TEST_F(Rollbacks, AnActorThatWasWronglyDestroyedSpawnsAgain) {
  play(6, {{3, command::Destroy{firstShip}}});
  correct({});
  play(7);
  EXPECT_THAT(frame->spawns, ElementsAre(firstShip));
}

TEST_F(Rollbacks, TheClientsPartsGoOn) {
  play(3);
  const auto timers = [&] { return detail::Internals::of(world).parts.site(game::parts::glow.column); };
  Timers(timers()).start(game::Glow::fade, 1);
  play(9);
  const float remaining = Timers(timers()).remaining(game::Glow::fade);
  correct({});
  EXPECT_GT(remaining, 0);
  EXPECT_EQ(Timers(timers()).remaining(game::Glow::fade), remaining);
}

TEST_F(Rollbacks, OneWhoseStepsFailIsAPlainRestore) {
  play(6);
  EXPECT_THROW(correct({{2, command::Message{first, "crash"}}}), StepError);
  world.restore(start);
  play(1, {{1, fire(first)}});
  EXPECT_TRUE(frame->full);
  EXPECT_EQ(cues.size(), 1);
}

}  // namespace
}  // namespace troupe::test
