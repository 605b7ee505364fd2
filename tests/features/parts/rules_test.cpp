#include "games/arena/arena.hpp"

namespace troupe::test {
namespace {

TEST_F(Arena, AfterAWaveIsClearedByACommandTheNextStartsInTheFollowingStep) {
  std::optional<Waves> raid;
  world.edit([&](Context& ctx) { raid.emplace(ctx.part(parts::raid)).start(std::array{Wave{}, Wave{}}, 8); });
  EXPECT_EQ(run(), Calls{"raid.onSpawn 0 0"});
  ActorId raider;
  for (const Actor actor : world.all()) raider = actor;
  journal.inHook = [&](std::string_view hook) {
    if (hook == "harm.onDamage") raid->killed(raider);
  };
  Snapshot before;
  world.snapshot(before);
  for (int attempt = 0; attempt < 2; ++attempt, world.restore(before)) {
    EXPECT_THAT(run({command::Damage{raider, 1}}), testing::Not(testing::Contains(HasSubstr("raid.onSpawn"))));
    EXPECT_EQ(run(), Calls{"raid.onSpawn 1 0"});
  }
}

TEST_F(Arena, AnItemIsKeptByTodaysNameAsASaveWillReadIt) {
  world.edit([](Context& ctx) { ctx.inventory().add(first, "gold", 2); });
  EXPECT_EQ(world.inventory().slot(first, 0).item.text(), "coin");
  EXPECT_EQ(world.inventory().count(first, "gold"), 2);
}

TEST_F(Arena, ATweenRefusesAnEaseThatDoesNotExist) {
  const auto start = [](Context& ctx) { ctx.part(parts::glide).start("fade", 0, 0, 1, {.ease = Ease{200}}); };
  EXPECT_THAT([&] { world.edit(start); }, ThrowsMessage<StepError>(HasSubstr("does not exist")));
}

TEST_F(Arena, ItemsOfASeatThatHasNotJoinedSurviveASave) {
  world.edit([](Context& ctx) { ctx.inventory().add(Seat{2}, "coin", 5); });
  World fresh(rules);
  restore(fresh, saveOf(world));
  EXPECT_EQ(fresh.hash(), world.hash());
}

}  // namespace
}  // namespace troupe::test
