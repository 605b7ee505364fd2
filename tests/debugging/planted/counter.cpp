#include "counter.gen.hpp"

void Counter::tick(Context& ctx) {
  static int ticks = 0;
  if (ctx.now().value >= 20) setCount(++ticks);
}
