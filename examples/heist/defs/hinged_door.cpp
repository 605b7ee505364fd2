#include "hinged_door.gen.hpp"

void HingedDoor::construct(Context&) { setKinematic(!lockedBy().empty()); }

void HingedDoor::onInteract(Context& ctx, Actor pawn) {
  const Seat seat = ctx.seatOf(pawn).value();
  if (isKinematic() && !ctx.inventory().has(seat, lockedBy())) {
    ctx.hud(seat).showMessage("You need the keycard.", 2);
    return emit(Events::locked, pawn);
  }
  setKinematic(false);
  if (std::abs(joint()->angle) > 60) return setWanted(0);
  setWanted(dot(pawn.position() - position(), forward()) < 0 ? -100 : 100);
  emit(Events::opened, pawn);
}
