#include "mote.gen.hpp"

void Mote::tickLocal(Local self, const LocalContext& ctx) {
  self.velocity.y -= 10 * ctx.dt();
  self.position += self.velocity * ctx.dt();
  if (self.position.y < 0) {
    self.position.y = -self.position.y;
    self.velocity.y *= -self.bounciness;
    ++self.bounces;
  }
}
