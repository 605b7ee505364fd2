#pragma once

#include "vehicles/free_places.hpp"

namespace troupe::premade {

/// The vehicle in which an actor rides as its driver, or a null handle.
inline Vehicle vehicleDrivenBy(const Context& ctx, const Actor& actor) {
  const Vehicle vehicle = ctx.find(actor.parent()).as<Vehicle>();
  return vehicle && vehicle.driver() == actor.id() ? vehicle : Vehicle();
}

/// Gives the seat its character back. With no room outside, the driver stays in, or if it `must` leave, is let go of
/// where it sits.
inline void letOut(Context& ctx, Vehicle vehicle, bool must) {
  Actor driver = ctx.find(vehicle.driver());
  if (driver && driver.parent() == vehicle.id()) {
    const std::optional<Vec3> feet = wayOutOf(ctx, vehicle, driver);
    if (!feet && !must) return;
    driver.detach();
    driver.teleport(feet.value_or(driver.position()), Quat::fromYaw(yawOf(vehicle.rotation())));
    driver.setVelocity(length(vehicle.velocity()) > 1 ? vehicle.velocity() : Vec3{});
  }
  if (driver) driver.setCharacterEnabled(true);
  if (const std::optional<Seat> seat = ctx.seatOf(vehicle); seat && !ctx.possess(*seat, driver)) ctx.possess(*seat, {});
  const ActorId left = vehicle.driver();
  vehicle.setDriver({});
  vehicle.emit(Vehicle::Events::exited, left);
}

}  // namespace troupe::premade
