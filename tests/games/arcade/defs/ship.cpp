#include "game.gen.hpp"
#include "ship.gen.hpp"
#include "shot.gen.hpp"

void Ship::tick(Context& ctx) {
  const std::optional<Seat> seat = ctx.seatOf(*this);
  if (!seat) return;
  const Vec2 move = ctx.input(*seat, game::input::move);
  if (move != Vec2{}) setPosition(position() + Vec3{move.x, 0, move.y} * 10 * ctx.dt());
  if (!ctx.input(*seat, game::input::fire).pressed) return;

  ctx.set(*seat, game::seatState::presses, ctx.get(*seat, game::seatState::presses) + 1);
  const auto jams = [&](Seat other) { return ctx.input(other, game::input::sprint).down; };
  if (std::ranges::any_of(ctx.seats(), jams)) return;
  setShots(shots() + 1);
  ctx.spawn<Shot>({.position = position(), .owner = *this});
  ctx.cue(game::Bang{seat->index, shots()}, position());
}

void Ship::clientTick(Client self, ClientContext& /*ctx*/) { self.setShownSteps(self.shownSteps() + 1); }
