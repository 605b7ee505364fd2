#include "bee.gen.hpp"
#include "hive.gen.hpp"

void Hive::beginPlay(Context& ctx) {
  troupe::Rng& rng = ctx.rng("bees");
  const Vec3 corner{radius(), radius() / 4, radius()};
  for (int i = 0; i < bees(); ++i) {
    const Vec3 offset = rng.inBox(-corner, corner);
    const Vec3 sideways = cross(Vec3{0, 1, 0}, offset);
    const Bee bee = ctx.spawn<Bee>(
        {.position = position() + offset, .velocity = sideways, .props = {.home = position()}, .owner = id()});
    if (!bee) return;
  }
}
