#include "faller.gen.hpp"
#include "rules.hpp"

void Faller::tickLocal(Local self, const LocalContext& ctx) { rules::fall(self.position, self.velocity, ctx.dt()); }
