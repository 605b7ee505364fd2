#include <troupe/premade/game.gen.hpp>
#include <troupe/premade/vehicle.gen.hpp>

namespace troupe::premade {
namespace {

/// Seen from above. What is straight above or below the pawn is in front of it.
bool faces(const Actor& pawn, Vec3 toward, float coneDegrees) {
  const Vec3 facing = pawn.forward();
  const float ahead = toward.x * facing.x + toward.z * facing.z;
  const float aside = std::abs(toward.x * facing.z - toward.z * facing.x);
  return (ahead == 0 && aside == 0) || math::atan2(aside, ahead) <= math::radians(coneDegrees / 2);
}

bool hasDriver(const Actor& pawn) { return pawn.is<Vehicle>() && pawn.as<Vehicle>().driver(); }

/// Of two that are equally near, the earlier spawned.
Actor nearestInReach(const Context& ctx, const Actor& pawn) {
  Actor nearest;
  if (!pawn || pawn.isDead() || hasDriver(pawn)) return nearest;
  float least = 0;
  for (const Actor actor : ctx.interactablesAt(pawn.centre())) {
    if (actor.is<Vehicle>() && pawn.mover() != Mover::character) continue;
    const InteractableInfo info = *actor.interactable();
    const Vec3 toward = info.position - pawn.centre();
    if (actor == pawn || !faces(pawn, toward, info.facingDegrees) || (nearest && length(toward) >= least)) continue;
    nearest = actor;
    least = length(toward);
  }
  return nearest;
}

/// Takes down only a prompt that it has put up, so that a game can show its own.
void showPrompt(Context& ctx, Seat seat, const Actor& target) {
  if (!target && !ctx.get(seat, game::seatState::prompted)) return;
  ctx.hud(seat).setPrompt(target ? target.interactable()->prompt : "");
  ctx.set(seat, game::seatState::prompted, target.alive());
}

}  // namespace

void game::offerInteractions(Context& ctx) {
  for (const Seat seat : ctx.seats()) {
    Actor target = nearestInReach(ctx, ctx.pawn(seat));
    if (hasDriver(ctx.pawn(seat)) && ctx.input(seat, input::interact).pressed) {
      ctx.signal(ctx.pawn(seat), Vehicle::Signals::eject);
    } else if (target && ctx.button(seat, target.interactable()->action).pressed) {
      ctx.interact(target, ctx.pawn(seat));
      target = nearestInReach(ctx, ctx.pawn(seat));
    }
    showPrompt(ctx, seat, target);
  }
}

}  // namespace troupe::premade
