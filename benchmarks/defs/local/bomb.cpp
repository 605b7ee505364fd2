#include "bomb.gen.hpp"
#include "rules.hpp"

void Bomb::tickLocal(Local self, const LocalContext& ctx) {
  rules::fall(self.position, self.velocity, ctx.dt());
  rules::countDown(self.left, self.rings, self.period, ctx.dt());
}
