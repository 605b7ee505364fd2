#include "ordered_faller.gen.hpp"
#include "rules.hpp"

void OrderedFaller::tick(Context& ctx) {
  Vec3 place = position();
  Vec3 speed = velocity();
  rules::fall(place, speed, ctx.dt());
  setPosition(place);
  setVelocity(speed);
}
