#include "car.gen.hpp"
#include "guard.gen.hpp"

void Car::onHit(Context& ctx, const HitInfo& hit) {
  if (hit.other.is<Guard>() && length(velocity()) > 4) ctx.applyDamage(hit.other, 200, {.instigator = id()});
}
