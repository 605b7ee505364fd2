#include "follower.gen.hpp"

void Follower::tick(Context& ctx) {
  static const Context* const kept = &ctx;
  if (ctx.now().value >= 30) setSeen(kept->now().value);
}
