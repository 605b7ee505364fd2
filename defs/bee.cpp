#include "bee.gen.hpp"

void Bee::tickLocal(Local self, const LocalContext& ctx) {
  self.velocity += (self.home - self.position) * (self.pull * ctx.dt());
  self.position += self.velocity * ctx.dt();
  if (self.position.y < 0 && self.velocity.y < 0) self.velocity.y = -self.velocity.y;
}
