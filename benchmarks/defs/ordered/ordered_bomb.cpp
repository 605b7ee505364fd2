#include "ordered_bomb.gen.hpp"
#include "rules.hpp"

void OrderedBomb::tick(Context& ctx) {
  Vec3 place = position();
  Vec3 speed = velocity();
  float time = left();
  std::int32_t count = rings();
  rules::fall(place, speed, ctx.dt());
  rules::countDown(time, count, period(), ctx.dt());
  setPosition(place);
  setVelocity(speed);
  setLeft(time);
  setRings(count);
}
