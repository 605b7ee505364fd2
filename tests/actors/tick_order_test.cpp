#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

using TickOrder = Stage;

TEST_F(TickOrder, IsSpawnOrderWhateverComesGoesAndIsSwitched) {
  Rng rng(1);
  std::vector<ActorId> ticked;
  cues.tick = [&](Context& /*ctx*/, Puppet& self) { ticked.push_back(self.id()); };
  for (int step = 0; step < 200; ++step) {
    std::vector<ActorId> expected;
    world.edit([&](Context& ctx) {
      const Vec3 place{static_cast<float>(step) * 3, 0, 0};
      rng.chance(0.5F) ? void(ctx.spawn<Puppet>({.position = place})) : void(ctx.spawn<Brick>({.position = place}));
      for (Puppet each : ctx.ofClass<Puppet>()) {
        if (rng.chance(0.1F)) each.setTicking(rng.chance(0.7F));
        if (rng.chance(0.04F)) each.destroy();
        if (each && each.isTicking()) expected.push_back(each.id());
      }
    });
    ticked.clear();
    run();
    ASSERT_EQ(ticked, expected) << "step " << step;
  }
}

TEST_F(TickOrder, AFailureNamesTheActorWhereverItIsInTheList) {
  const Lines names{"a", "b", "c", "d", "e", "f", "g"};
  for (const std::string& faulty : names) {
    world.reset();
    for (const std::string& name : names) load({puppet(name.c_str())});
    cues.tick = [&](Context& /*ctx*/, Puppet& self) {
      if (self.label() == faulty) throw Error("no");
    };
    EXPECT_THAT(failureOfStep(), HasSubstr("in tick of Puppet \"" + faulty + "\": no"));
  }
}

}  // namespace
}  // namespace troupe::test
