#include "ordered_counter.gen.hpp"
#include "rules.hpp"

void OrderedCounter::tick(Context& ctx) {
  float time = left();
  std::int32_t count = rings();
  rules::countDown(time, count, period(), ctx.dt());
  setLeft(time);
  setRings(count);
}
