#include "game.gen.hpp"
#include "sniper.gen.hpp"

void Gunner::tick(Context& ctx) {
  setTicks(ticks() + 1);
  setDealt(dealt() + ctx.row(weapon()).damage);
  if (hasTag("talks")) ctx.log("tick ", ticks(), " of ", team(), " at ", Vec2{1, 2.5F}, " with ", weapon());
  if (hasTag("crashes")) __builtin_trap();
  const auto seat = ctx.seatOf(*this);
  const Vec2 move = seat ? ctx.input(*seat, troupe::input::move) : Vec2{};
  steer({move.x, 0, move.y});
}

bool Gunner::outranges(const Sniper& other) const { return range() > other.range(); }
