#include "games/yard/restoring.hpp"

#include "walker.gen.hpp"

namespace troupe::test {
namespace {

constexpr int firstThing = 3;
constexpr int things = 20;

Level junkyard(Rng rng) {
  const auto place = [&] { return rng.inBox({-3, 0.5F, -3}, {3, 4, 3}); };
  Level level{.actors = {flatGround(), placed("Platform", "", {7, 0.1F, 0}, Value::map({{"spin", 20}}))}};
  for (int i = 0; i < things; ++i) {
    const std::array classes{"Crate", "Table", "Walker", "Ball", "PhysicsProp", "BlockingVolume", "Ghost"};
    level.actors.push_back(
        placed(classes[static_cast<std::size_t>(i) % classes.size()], "", place() * Vec3{i < 10 ? 1.0F : 4, 0.5F, 1}));
  }
  return level;
}

void change(Actor one, const Actor& other, int how, Vec3 some) {
  const bool isBody = one.mover() == Mover::body;
  switch (how) {
    case 0: return isBody ? one.applyForce(some * 500, one.position() + some) : void();
    case 1: return isBody ? one.applyImpulse(some * (10 * one.mass())) : void();
    case 2: return isBody ? one.setKinematic(!one.isKinematic()) : void();
    case 3:
    case 4: return void(one.attach(other, {.offset = some}));
    case 5: return one.detach();
    case 6: return one.setPosition(one.position() + some / 10);
    case 7: return one.setScale(Vec3{1, 1, 1} + some / 4);
    case 8: return one.mover() == Mover::character ? one.steer(some.y > 0 ? some : Vec3{}) : void();
    case 9: return one.is<Walker>() ? one.as<Walker>().setEnabled(some.x > -0.5F) : void();
    case 10: return some.x > 0.6F ? one.destroy() : void();
    default: return;
  }
}

/// One step, before which something may happen that depends on nothing but the seed and the step.
void meddle(World& world, std::uint64_t seed) {
  Rng rng(seed * 1000 + static_cast<std::uint64_t>(world.now().value));
  world.edit([&](Context& ctx) {
    const auto any = [&] {
      return ctx.find(ActorId{static_cast<std::uint64_t>(firstThing + rng.integer(0, things - 1))});
    };
    Actor one = any();
    const Actor other = any();
    const Vec3 some = rng.inBox({-1, -1, -1}, {1, 1, 1});
    // Long calms let bodies fall asleep.
    if (!one || !other || world.now().value % 200 > 80) return;
    change(one, other, rng.integer(0, 12), some);
  });
  world.step();
}

TEST(Junkyard, ARestoreAtAnyStepContinuesExactly) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) expectRestoresToContinue(junkyard(Rng(seed)), 300, seed, meddle);
}

TEST(Junkyard, SoDoesOneWhereHooksWriteTheSameInEveryStep) {
  LevelActor cargo = placed("Platform", "", {0, 2, 0});
  cargo.attach = {"pinned"};
  const Value locks = Value::map({{"lockPosition", "xyz"}, {"lockRotation", "xyz"}});
  const Level level{.actors = {placed("Plank", "held", {9, 0, 0}), placed("Plank", "pinned", {}, locks), cargo}};
  expectRestoresToContinue(level, 20, 1, [](World& world, std::uint64_t /*seed*/) {
    world.edit([](Context& ctx) {
      ctx.named("held").setKinematic(true);
      for (const Name name : {Name("held"), Name("pinned")}) ctx.named(name).setVelocity({1, 0, 0});
    });
    world.step();
  });
}

TEST(Junkyard, AStepThatHasBeenTakenBeforeAllocatesNothing) {
  World world(makeGame());
  world.load(junkyard(Rng(1)));
  for (int step = 0; step < 81; ++step) meddle(world, 1);
  expectStepsTakenAgainToAllocateNothing(world, 300);
}

}  // namespace
}  // namespace troupe::test
