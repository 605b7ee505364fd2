#include "bouncer.gen.hpp"
#include "rules.hpp"

void Bouncer::tickLocal(Local self, const LocalContext& ctx) { rules::bounce(self.position, self.velocity, ctx.dt()); }
