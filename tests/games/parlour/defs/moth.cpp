#include "game.gen.hpp"
#include "moth.gen.hpp"

void Moth::tickLocal(Local self, const LocalContext& ctx) {
  for (const Vec3 pawn : ctx.pawns()) self.position = pawn + Vec3{ctx.get(game::globals::wind), 0, 0};
}
