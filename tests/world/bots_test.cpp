// Bots, which play `playBot` of the game in games/armoury.
#include "games/armoury/armoury.hpp"

namespace troupe::test {
namespace {

using Botting = Armoury;

TEST_F(Botting, ABotJoinsAndThenSendsOnlyWhatChanges) {
  Bots bots(world);
  bots.add(second);
  std::vector<std::size_t> counts;
  for (int step = 0; step < 6; ++step) {
    counts.push_back(bots.submitNext().size());
    run();
    EXPECT_THAT(world.warnings(), IsEmpty());
    EXPECT_EQ(world.input(second, input::jump).pressed, step == 2);
  }
  EXPECT_THAT(counts, ElementsAre(1, 2, 1, 1, 0, 0));  // A join, inputs and a message, a press, and a move.
  EXPECT_EQ(world.input(second, game::input::side), Team::blue);
  EXPECT_TRUE(world.input(second, input::fire).down);
  EXPECT_EQ(world.get(game::globals::taunts), 1);
}

TEST_F(Botting, ItsCommandsAloneGiveTheSameRun) {
  World plain(rules);
  restore(plain, saveOf(world));
  Bots bots(world, 7);
  for (const Seat seat : {first, second}) bots.add(seat);
  for (int step = 0; step < 30; ++step) {
    for (const Command& command : bots.submitNext()) plain.submit(command);
    plain.step();
    run();
    ASSERT_EQ(plain.hash(), world.hashFromScratch());
  }
  EXPECT_NE(world.input(first, input::move), world.input(second, input::move));
}

TEST_F(Botting, ACopyThatIsKeptBesideASnapshotGoesOnExactly) {
  Bots bots(world, 7);
  bots.add(first);
  for (int step = 0; step < 6; ++step) {
    Snapshot before;
    world.snapshot(before);
    World other(rules);
    other.restore(before);
    Bots(other, bots).submitNext();
    other.step();
    bots.submitNext();
    run();
    ASSERT_EQ(other.hash(), world.hash());
  }
}

TEST_F(Botting, ASeatHasOneBotAndMustExist) {
  Bots bots(world);
  bots.add(first);
  EXPECT_THROW(bots.add(first), Error);
  EXPECT_THROW(bots.add(Seat{4}), Error);
}

}  // namespace
}  // namespace troupe::test
