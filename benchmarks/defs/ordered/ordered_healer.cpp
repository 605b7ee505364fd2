#include "ordered_healer.gen.hpp"
#include "rules.hpp"

void OrderedHealer::tick(Context& ctx) {
  float level = energy();
  rules::regenerate(level, rate(), ctx.dt());
  setEnergy(level);
}
