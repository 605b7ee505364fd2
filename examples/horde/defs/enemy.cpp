#include "enemy.gen.hpp"

void Enemy::tickLocal(Local self, const LocalContext& ctx) {
  constexpr float reach = 0.8F;
  Vec3 toPrey;
  float least = std::numeric_limits<float>::max();
  for (const Vec3& pawn : ctx.pawns()) {
    const Vec3 way{pawn.x - self.position.x, 0, pawn.z - self.position.z};
    if (lengthSquared(way) >= least) continue;
    least = lengthSquared(way);
    toPrey = way;
  }
  self.velocity = least > reach * reach ? normalized(toPrey) * self.speed : Vec3{};
  self.position += self.velocity * ctx.dt();
}
