// `ctx.travel` and `onLoadLevel`.
#include "games/armoury/armoury.hpp"

namespace troupe::test {
namespace {

class Travel : public Armoury {
 public:
  Travel() {
    const auto next =
        std::make_shared<Level>(floorWith({{.actorClass = "PlayerStart", .position = {7, 0, 0}},
                                           {.actorClass = "PlayerStart", .position = {9, 0, 0}},
                                           {.actorClass = "Sniper", .name = "gunner", .position = {20, 0, 0}}}));
    levels = [next](const std::string& name) { return name == "next" ? next : nullptr; };
    world.setLevelProvider(levels);
    for (const Seat seat : {first, second}) world.submit(command::Join{seat});
    run();
  }

  LevelProvider levels;
};

TEST_F(Travel, PawnsComeToTheStartsAtRestWithTheirHealthAndItems) {
  world.edit([](Context& ctx) {
    ctx.applyDamage(ctx.pawn(first), 30);
    ctx.inventory().add(first, "key", 2);
    ctx.pawn(second).setVelocity({0, 9, 0});
    ctx.travel("next");
  });
  run();
  EXPECT_LT(distance(world.pawn(first).position(), Vec3{7, 0, 0}), 0.01F);
  EXPECT_LT(distance(world.pawn(second).position(), Vec3{9, 0, 0}), 0.01F);
  EXPECT_EQ(world.pawn(first).health(), 70);
  EXPECT_EQ(world.inventory().count(first, "key"), 2);
  EXPECT_TRUE(gunner().is<Sniper>());
  EXPECT_THAT(world.get(game::globals::loaded), ElementsAre("", "next"));
}

TEST_F(Travel, ASaveBetweenTheCallAndTheNextStepTravelsToo) {
  world.edit([](Context& ctx) { ctx.travel("next"); });
  World resumed(rules);
  resumed.setLevelProvider(levels);
  restore(resumed, saveOf(world));
  resumed.step();
  run();
  EXPECT_EQ(resumed.hash(), world.hash());
}

TEST_F(Travel, AMissingLevelFailsTheStep) {
  world.edit([](Context& ctx) { ctx.travel("nowhere"); });
  EXPECT_THAT([&] { run(); }, ThrowsMessage<StepError>(HasSubstr("nowhere")));
}

}  // namespace
}  // namespace troupe::test
