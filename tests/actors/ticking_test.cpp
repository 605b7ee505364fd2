// `setTicking`.
#include "games/armoury/armoury.hpp"

namespace troupe::test {
namespace {

using Ticking = Armoury;

TEST_F(Ticking, AnActorTicksOnlyWhileItIsSwitchedOn) {
  run(2);
  world.edit([&](Context&) { gunner().setTicking(false); });
  run(5);
  EXPECT_FALSE(gunner().isTicking());
  world.edit([&](Context&) { gunner().setTicking(true); });
  run(3);
  EXPECT_EQ(gunner().ticks(), 2 + 3);
}

/// Switches, spawns, destroys and changes clips at random.
void stirGunners(World& world, std::uint64_t seed) {
  world.edit([&](Context& ctx) {
    Rng rng(seed * 1000 + static_cast<std::uint64_t>(ctx.now().value));
    if (rng.uniform() < 0.3F)
      ctx.spawn<Gunner>({.position = {rng.uniform(-90, 90), 0, 0}}).setTicking(rng.uniform() < 0.5F);
    for (Gunner each : ctx.ofClass<Gunner>()) {
      if (rng.uniform() < 0.3F) each.setTicking(rng.uniform() < 0.5F);
      if (rng.uniform() < 0.1F) each.setClip(rng.uniform() < 0.5F ? "run" : "idle");
      if (rng.uniform() < 0.01F) each.destroy();
    }
  });
  world.step();
}

TEST_F(Ticking, ARestoreAtAnyStepContinuesExactly) {
  World rolledBack(rules);
  Snapshot snapshot;
  for (int step = 0; step < 150; ++step) {
    world.snapshot(snapshot);
    World fromSave(rules);
    restore(fromSave, saveOf(world));
    rolledBack.restore(snapshot);
    for (World* each : {&world, &fromSave, &rolledBack}) stirGunners(*each, 1);
    ASSERT_EQ(fromSave.hash(), world.hashFromScratch()) << step;
    ASSERT_EQ(rolledBack.hash(), world.hash()) << step;
    stirGunners(rolledBack, 2);
  }
}

}  // namespace
}  // namespace troupe::test
