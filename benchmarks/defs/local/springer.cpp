#include "rules.hpp"
#include "springer.gen.hpp"

void Springer::tickLocal(Local self, const LocalContext& ctx) {
  rules::spring(self.position, self.velocity, self.stiffness, ctx.dt());
}
