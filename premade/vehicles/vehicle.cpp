#include <troupe/premade/game.gen.hpp>

#include "falling.hpp"
#include "vehicles/drivers.hpp"
#include "vehicles/handling.hpp"

namespace troupe::premade {
namespace {

bool isHelpless(const Vehicle& vehicle) {
  if (length(vehicle.velocity()) > 1) return false;
  const auto bears = [&](Name wheel) { return vehicle.wheel(wheel)->load > 0; };
  const bool isUpright = (vehicle.rotation() * Vec3{0, 1, 0}).y > 0.3F;
  return !isUpright ||
         std::ranges::none_of(std::array<Name, 4>{"frontLeft", "frontRight", "rearLeft", "rearRight"}, bears);
}

void setControls(Vehicle vehicle, Vec2 move, bool handbrake) {
  vehicle.setThrottle(move.y);
  vehicle.setSteering(move.x);
  vehicle.setHandbrake(handbrake);
}

bool isParked(const Vehicle& vehicle) {
  const bool isIdle = vehicle.throttle() == 0 && vehicle.steering() == 0 && vehicle.steered() == 0;
  return isIdle && vehicle.motorForce() == 0 && (vehicle.brakeForce() > 0) == vehicle.parkingBrake() &&
         vehicle.rearLocked() == (vehicle.handbrake() && vehicle.parkingBrake()) && vehicle.velocity() == Vec3{};
}

}  // namespace

void Vehicle::tick(Context& ctx) {
  if (const Actor rider = ctx.find(driver()); driver() && (!rider || rider.parent() != id() || !ctx.seatOf(*this)))
    letOut(ctx, *this, true);
  const std::optional<Seat> seat = isDead() ? std::nullopt : ctx.seatOf(*this);
  const bool isVacant = !ctx.seatOf(*this) && !isDead();
  if (seat) {
    setControls(*this, ctx.input(*seat, input::move), ctx.input(*seat, input::jump).down);
  } else if (!vacant()) {
    setControls(*this, {}, true);
  }
  if (isVacant != vacant()) setVacant(isVacant);
  if (isVacant && isParked(*this)) return;  // It writes nothing, and so costs next to nothing.
  workPedals(ctx, *this);
  turnWheels(ctx, *this);

  const bool needsHelp = seat && recoverSeconds() > 0 && !isKinematic() && isHelpless(*this);
  if (needsHelp && !timeLeft(Timers::recover)) startTimer(Timers::recover, recoverSeconds());
  if (!needsHelp && timeLeft(Timers::recover)) stopTimer(Timers::recover);
}

void Vehicle::onInteract(Context& ctx, Actor pawn) {
  const std::optional<Seat> seat = ctx.seatOf(pawn);
  if (!seat || driver() || isDead() || pawn.mover() != Mover::character || !ctx.possess(*seat, *this)) return;
  const Transform place = relativeTo(transform(), {component("seat").transform().position, rotation(), pawn.scale()});
  pawn.setCharacterEnabled(false);
  pawn.setVelocity({});
  pawn.steer({});
  pawn.attach(*this, {place.position, Quat{}, place.scale});
  setDriver(pawn);
  setVacant(false);
  emit(Events::entered, pawn);
}

void Vehicle::onSignal(Context& ctx, Name signal) {
  if (signal == Signals::eject && driver()) letOut(ctx, *this, false);
}

void Vehicle::onTimer(Context& ctx, Name timer) {
  if (timer == Timers::recover && ctx.seatOf(*this)) fallOutOfTheWorld(ctx, *this);
}

void Vehicle::endPlay(Context& ctx, Name /*reason*/) {
  if (driver()) letOut(ctx, *this, true);
}

}  // namespace troupe::premade
