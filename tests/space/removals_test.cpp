// Caches that follow tables of several blocks, from which early rows are removed.
#include "games/yard/restoring.hpp"
#include "world/simulation.hpp"

namespace troupe::test {
namespace {

constexpr int actorsOfAKind = 1100;

Vec3 cellOf(int index) {
  const auto [row, column] = std::div(index, 40);
  return {static_cast<float>(column - 20) * 2, 0, static_cast<float>(row - 20) * 2};
}

Level rowsOf(std::initializer_list<const char*> classes) {
  Level level{.actors = {block("floor", {0, -1, 0}, {99, 1, 99})}};
  for (const char* actorClass : classes) {
    for (int i = 0; i < actorsOfAKind; ++i) level.actors.push_back({.actorClass = actorClass, .position = cellOf(i)});
  }
  return level;
}

TEST(Removals, AWriteIsSeenThoughItsRowMovesToAnotherBlockFirst) {
  World world(makeGame());
  world.load(rowsOf({"BlockingVolume", "TriggerBox"}));
  Rng rng(1);
  for (std::uint64_t step = 0; step < 30; ++step) {
    const Vec3 place{0, 10 * static_cast<float>(step + 1), 0};
    // The first row of the second block, and any.
    const std::uint64_t first = 2 + step;
    const std::array moved{ActorId{first + 1023}, ActorId{static_cast<std::uint64_t>(rng.integer(100, 1000))}};
    world.edit([&](Context& ctx) {
      for (const std::uint64_t table : {0, actorsOfAKind}) {
        ctx.find(ActorId{first + table}).destroy();
        ctx.find(ActorId{moved[step % 2].value + table}).setPosition(place);
      }
    });
    world.step();
    EXPECT_EQ(world.scene().raycast(place + Vec3{5, 0, 0}, place).actor.id(), moved[step % 2]);
    EXPECT_EQ(world.volumesAt(place).first().id().value, moved[step % 2].value + actorsOfAKind);
    const Actor last = world.find(ActorId{1 + actorsOfAKind});
    EXPECT_EQ(world.scene().raycast(last.position() + Vec3{0, 5, 0}, last.position()).actor, last);
  }
}

TEST(Removals, CharactersSleepOnWhenAnEarlierOneEnds) {
  World world(makeGame());
  world.load(rowsOf({"Walker"}));
  for (int step = 0; step < 10; ++step) world.step();
  const detail::Characters& characters = detail::Simulation::of(world).characters;
  const std::uint64_t before = characters.turnsTaken();
  world.submit(command::Destroy{"#2"});
  for (int step = 0; step < 3; ++step) world.step();
  EXPECT_LT(characters.turnsTaken() - before, 20);  // Itself and its neighbours.
}

TEST(Removals, ARestoreAtAnyStepContinuesExactly) {
  expectRestoresToContinue(rowsOf({"Walker", "TriggerBox"}), 16, 1, [](World& world, std::uint64_t seed) {
    world.edit([&](Context& ctx) {
      Rng rng(seed * 1000 + static_cast<std::uint64_t>(ctx.now().value));
      for (int i = 0; i < 10; ++i) {
        Actor actor = ctx.find(ActorId{static_cast<std::uint64_t>(rng.integer(2, 1 + 2 * actorsOfAKind))});
        if (!actor) continue;
        rng.chance(0.5F) ? actor.destroy() : actor.setPosition(actor.position() + Vec3{1, 1, 0});
      }
    });
    world.step();
  });
}

}  // namespace
}  // namespace troupe::test
