#include "ordered_drifter.gen.hpp"
#include "rules.hpp"

void OrderedDrifter::tick(Context& ctx) {
  Vec3 place = position();
  rules::integrate(place, velocity(), ctx.dt());
  setPosition(place);
}
