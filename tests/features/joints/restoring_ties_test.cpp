#include <troupe/premade/blocking_volume.gen.hpp>

#include "games/yard/joints.hpp"
#include "games/yard/restoring.hpp"
#include "sign.gen.hpp"
#include "trolley.gen.hpp"

namespace troupe::test {
namespace {

using premade::BlockingVolume;
using premade::Joint;

constexpr int tiedThings = 16;

Level fairground(Rng rng) {
  Level level{.actors = {flatGround()}};
  for (int i = 0; i < tiedThings; ++i) {
    const std::array classes{"Crate", "Trolley", "Ball", "Sign", "BlockingVolume", "Platform", "Table", "Vehicle"};
    level.actors.push_back(
        placed(classes[static_cast<std::size_t>(i) % classes.size()], "", rng.inBox({-15, 0.5F, -15}, {15, 2, 15})));
  }
  return level;
}

void tamper(Joint joint, const Actor& other, int how, Vec3 some) {
  switch (how) {
    case 0: return joint.setEnabled(!joint.enabled());
    case 1: return joint.setSecond(other);
    case 2: return joint.setMotorForce(std::max(some.x, 0.0F) * 100);
    case 3: return joint.setSpringStiffness(std::max(some.x, 0.0F) * 100);
    case 4: return joint.setBreakForce(std::abs(some.x) * 300);
    case 5: return joint.setLimits(Vec2{some.x, some.y} * 3);
    default: return joint.destroy();
  }
}

void tamper(Actor one, const Actor& other, int how, Vec3 some) {
  if (Trolley trolley = one.as<Trolley>(); trolley && how < 3) {
    trolley.setSpeed(some.x * 5);
    trolley.setForce(some.y > 0 ? 500 : 0);
    return trolley.setLocked(some.y <= 0);
  }
  if (BlockingVolume volume = one.as<BlockingVolume>(); volume && how < 3) return volume.setEnabled(!volume.enabled());
  switch (how) {
    case 0: return one.mover() == Mover::body ? one.applyImpulse(some * (5 * one.mass())) : void();
    case 1: return one.mover() == Mover::body ? one.setKinematic(!one.isKinematic()) : void();
    case 3: return void(one.attach(other));
    case 4: return one.teleport(other.position() + Vec3{0, 1.6F, 0});
    case 5: return one.setPosition(one.position() + some / 10);
    default: return some.x > 0.5F ? one.destroy() : void();
  }
}

/// One step, before which something may happen that depends on nothing but the seed and the step.
void tinker(World& world, std::uint64_t seed) {
  Rng rng(seed * 1000 + static_cast<std::uint64_t>(world.now().value));
  world.edit([&](Context& ctx) {
    const auto any = [&](int first, int count) {
      return ctx.find(ActorId{static_cast<std::uint64_t>(first + rng.integer(0, count - 1))});
    };
    const Actor one = any(2, tiedThings);
    const Actor other = any(2, tiedThings);
    const Joint joint = any(2 + tiedThings, 12).as<Joint>();
    const Vec3 some = rng.inBox({-1, -1, -1}, {1, 1, 1});
    // Calms let bodies fall asleep, and what happens after them is seldom.
    if (!one || !rng.chance(world.now().value < 60 ? 1 : 0.03F)) return;
    const int how = rng.integer(0, 6);
    if (rng.chance(0.25F)) {
      const auto kind = static_cast<Joint::Kind>(rng.integer(0, 4));
      ctx.spawn<Joint>({.position = one.position() + some,
                        .props = {.kind = kind, .first = one, .second = some.y > 0 ? other : Actor()}});
    } else if (other) {
      joint&& rng.chance(0.5F) ? tamper(joint, other, how, some) : tamper(one, other, how, some);
    }
  });
  world.step();
}

TEST(Fairground, ARestoreAtAnyStepContinuesExactly) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) expectRestoresToContinue(fairground(Rng(seed)), 400, seed, tinker);
}

TEST(Fairground, SoDoesOneAfterASleeperHasLostWhatHeldIt) {
  const Level level{.actors = {block("beam", {9, 5, 0}, {1, 0.1F, 1}), block("deck", {0, -1, 0}, {3, 1, 3}),
                               placed("Crate", "crate", {9, 3, 0}), placed("Trolley", "", {0, 0.45F, 0}),
                               joint("ball", {9, 4, 0}, "crate", {{"second", "beam"}})}};
  expectRestoresToContinue(level, 130, 1, [](World& world, std::uint64_t seed) {
    world.edit([&](Context& ctx) {
      const bool blocks = ctx.now().value < 100 + static_cast<int>(seed);
      for (const Name name : {Name("beam"), Name("deck")}) ctx.named(name).as<BlockingVolume>().setEnabled(blocks);
    });
    world.step();
  });
}

TEST(Fairground, AStepThatHasBeenTakenBeforeAllocatesNothing) {
  World world(makeGame());
  world.load(fairground(Rng(1)));
  for (int step = 0; step < 60; ++step) tinker(world, 1);
  expectStepsTakenAgainToAllocateNothing(world, 300);
}

}  // namespace
}  // namespace troupe::test
