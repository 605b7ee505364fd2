#include "healer.gen.hpp"
#include "rules.hpp"

void Healer::tickLocal(Local self, const LocalContext& ctx) { rules::regenerate(self.energy, self.rate, ctx.dt()); }
