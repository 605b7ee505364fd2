#include "enemy.gen.hpp"
#include "lair.gen.hpp"

void Lair::beginPlay(Context& /*ctx*/) {
  constexpr troupe::Wave endless{.count = INT32_MAX, .batch = INT32_MAX};
  attack().start(std::array{endless}, enemies());
}

troupe::ActorId Lair::attackOnSpawn(Context& ctx, int /*wave*/, int index) {
  troupe::Rng& rng = ctx.rng();
  const float distance = radius() * (index < enemies() ? rng.uniform(0.3F, 1) : 1);
  const Vec3 offset = Quat::fromYaw(rng.uniform(0, 360)) * Vec3{0, 1, distance};
  return ctx.spawn<Enemy>({.position = position() + offset, .props = {.speed = speed() * rng.uniform(0.8F, 1.2F)}});
}
