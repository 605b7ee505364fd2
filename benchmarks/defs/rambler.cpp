#include "rambler.gen.hpp"

void Rambler::tickLocal(Local self, const LocalContext& ctx) {
  self.velocity.x -= self.velocity.z * ctx.dt();
  self.velocity.z += self.velocity.x * ctx.dt();
  self.position += self.velocity * ctx.dt();
}
