#include "ordered_springer.gen.hpp"
#include "rules.hpp"

void OrderedSpringer::tick(Context& ctx) {
  Vec3 place = position();
  Vec3 speed = velocity();
  rules::spring(place, speed, stiffness(), ctx.dt());
  setPosition(place);
  setVelocity(speed);
}
