#include <troupe/premade/game.gen.hpp>
#include <troupe/premade/pickup.gen.hpp>

namespace troupe::premade {
namespace {

bool canUse(const Context& ctx, Seat seat, const Actor& pawn, const Pickup::Give& give) {
  if (!give.item.empty()) return ctx.inventory().room(seat, give.item) >= give.count;
  return give.heal == 0 || pawn.health() < pawn.maxHealth();
}

void offer(Context& ctx, Pickup pickup, Seat seat, const Actor& pawn) {
  const Pickup::Give give = pickup.give();
  if (!pickup.available() || !pawn || pawn.isDead() || !canUse(ctx, seat, pawn, give)) return;
  pickup.setAvailable(false);
  if (!give.item.empty()) ctx.inventory().add(seat, give.item, give.count);
  ctx.heal(pawn, give.heal);
  pickup.emit(Pickup::Events::taken, pawn);
  pickup.respawnSeconds() > 0 ? pickup.startTimer(Pickup::Timers::respawn, pickup.respawnSeconds()) : pickup.destroy();
}

}  // namespace

// From the pawns' side, so that a pickup that nobody is near costs nothing.
void game::offerPickups(Context& ctx) {
  for (const Seat seat : ctx.seats()) {
    const Actor pawn = ctx.pawn(seat);
    if (!pawn) continue;
    for (const Actor other : pawn.overlaps()) {
      if (const Pickup pickup = other.as<Pickup>()) offer(ctx, pickup, seat, pawn);
    }
  }
}

void Pickup::onTimer(Context& /*ctx*/, Name timer) {
  if (timer == Timers::respawn) setAvailable(true);
}

}  // namespace troupe::premade
