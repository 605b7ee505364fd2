#include "dial.gen.hpp"
#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

class Choices : public Stage {
 public:
  Choices() { load({{.actorClass = "Bag", .name = "bag"}, {.actorClass = "Dial", .name = "dial"}}); }

  Bag bag() const { return world.named<Bag>("bag"); }
  Dial dial() const { return world.named<Dial>("dial"); }
};

TEST_F(Choices, ASetterRefusesWhatTheGameDoesNotHaveAndStoresNothing) {
  const std::uint64_t before = world.hash();
  EXPECT_THAT(thrownBy([&] { bag().setMood(Bag::Mood{2}); }),
              AllOf(StartsWith("mood of Bag"), HasSubstr("calm, angry")));
  EXPECT_THAT(thrownBy([&] { bag().setKind("Brik"); }), AllOf(StartsWith("kind of Bag"), HasSubstr(R"(mean "Brick")")));
  EXPECT_THAT(thrownBy([&] { dial().setPicks({{"Brick"}, {"Nope"}}); }), HasSubstr("Nope"));
  EXPECT_EQ(world.hash(), before);
}

TEST_F(Choices, TickLocalFailsTheStepForTheSame) {
  Snapshot start;
  world.snapshot(start);
  dial().setNumber(2);
  EXPECT_THAT(failureOfStep(), HasSubstr(R"(notch of Dial "dial" was given the enum value 2)"));
  world.restore(start);
  dial().setWord("Nope");
  EXPECT_THAT(failureOfStep(), HasSubstr(R"(picks of Dial "dial" was given "Nope")"));
}

TEST_F(Choices, AClassIsStoredByTodaysNameAsASaveWillReadIt) {
  bag().setKind("Sack");
  dial().setWord("Sack");
  run();
  EXPECT_EQ(bag().kind(), "Bag");
  EXPECT_EQ(dial().picks()[0].kind, "Bag");
}

}  // namespace
}  // namespace troupe::test
