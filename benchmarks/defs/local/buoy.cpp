#include "buoy.gen.hpp"
#include "rules.hpp"

void Buoy::tickLocal(Local self, const LocalContext& ctx) {
  rules::spring(self.position, self.velocity, self.stiffness, ctx.dt());
  rules::regenerate(self.energy, self.rate, ctx.dt());
}
