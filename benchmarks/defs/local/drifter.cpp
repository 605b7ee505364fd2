#include "drifter.gen.hpp"
#include "rules.hpp"

void Drifter::tickLocal(Local self, const LocalContext& ctx) {
  rules::integrate(self.position, self.velocity, ctx.dt());
}
