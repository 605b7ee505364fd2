#include "ordered_buoy.gen.hpp"
#include "rules.hpp"

void OrderedBuoy::tick(Context& ctx) {
  Vec3 place = position();
  Vec3 speed = velocity();
  float level = energy();
  rules::spring(place, speed, stiffness(), ctx.dt());
  rules::regenerate(level, rate(), ctx.dt());
  setPosition(place);
  setVelocity(speed);
  setEnergy(level);
}
