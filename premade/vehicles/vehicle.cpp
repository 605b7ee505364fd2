#include <troupe/premade/game.gen.hpp>

#include "falling.hpp"
#include "vehicles/free_places.hpp"
#include "vehicles/handling.hpp"

namespace troupe::premade {
namespace {

/// Gives the seat its character back. Unless the driver `must` leave, it stays if there is no room outside.
void letOut(Context& ctx, Vehicle vehicle, bool must) {
  Actor driver = ctx.find(vehicle.driver());
  if (driver && driver.parent() == vehicle.id()) {
    const std::optional<Vec3> feet = wayOutOf(ctx, vehicle, driver);
    if (!feet && !must) return;
    driver.detach();
    driver.teleport(feet.value_or(roofOf(vehicle)), Quat::fromYaw(yawOf(vehicle.rotation())));
    driver.setVelocity(length(vehicle.velocity()) > 1 ? vehicle.velocity() : Vec3{});
  }
  if (driver) driver.setCharacterEnabled(true);
  if (const std::optional<Seat> seat = ctx.seatOf(vehicle); seat && !ctx.possess(*seat, driver)) ctx.possess(*seat, {});
  const ActorId left = vehicle.driver();
  vehicle.setDriver({});
  vehicle.emit(Vehicle::Events::exited, left);
}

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
  return isIdle && vehicle.motorForce() == 0 && vehicle.brakeForce() > 0 && vehicle.velocity() == Vec3{};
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

// At once, so that a driver that is to respawn has its seat again by then.
void game::onDeath(Context& ctx, Actor actor, const DamageInfo& /*damage*/) {
  const Vehicle vehicle = actor.is<Vehicle>() ? actor.as<Vehicle>() : vehicleDrivenBy(ctx, actor);
  if (vehicle && vehicle.driver()) letOut(ctx, vehicle, true);
}

}  // namespace troupe::premade
