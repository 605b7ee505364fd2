#include "coin.gen.hpp"

void Coin::onBeginOverlap(Context& ctx, Actor other) {
  const auto seat = ctx.seatOf(other);
  if (!seat) return;
  ctx.inventory().add(*seat, "gold", worth());
  emit(Events::collected, other);
  destroy();
}
