#include "counter.gen.hpp"
#include "rules.hpp"

void Counter::tickLocal(Local self, const LocalContext& ctx) {
  rules::countDown(self.left, self.rings, self.period, ctx.dt());
}
