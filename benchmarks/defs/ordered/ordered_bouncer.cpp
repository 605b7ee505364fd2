#include "ordered_bouncer.gen.hpp"
#include "rules.hpp"

void OrderedBouncer::tick(Context& ctx) {
  Vec3 place = position();
  Vec3 speed = velocity();
  rules::bounce(place, speed, ctx.dt());
  setPosition(place);
  setVelocity(speed);
}
