#pragma once

#include <algorithm>
#include <cmath>
#include <troupe/premade/vehicle.gen.hpp>

// How a Vehicle answers to its controls.
namespace troupe::premade {

/// Where a wheel is from the vehicle's position, in its own axes.
inline Vec3 placeOfWheel(const Vehicle& vehicle, Name wheel) {
  return inverse(vehicle.rotation()) * (vehicle.component(wheel).transform().position - vehicle.position());
}

inline void workPedals(const Context& ctx, Vehicle vehicle) {
  constexpr float crawl = 0.5F;     // Metres a second. Below it, the brakes hold or the other gear takes over.
  constexpr float coasting = 1.5F;  // The metres a second that it loses in each second without throttle.
  const float speed = dot(vehicle.velocity(), vehicle.forward());
  const float throttle = std::clamp(vehicle.throttle(), -1.0F, 1.0F);
  const float pedal = std::abs(throttle);
  const float fullBrake = vehicle.grip() * length(ctx.game().gravity());
  const bool brakes = throttle * speed < 0 && std::abs(speed) > crawl;
  const float wanted = vehicle.topSpeed() * throttle / (throttle < 0 ? 3.0F : 1.0F);
  const float lacking = throttle < 0 ? speed - wanted : wanted - speed;
  const bool drives = pedal > 0 && !brakes && lacking > -crawl;
  const float idling = std::abs(speed) > crawl ? coasting : fullBrake;
  const float share = vehicle.mass() / 4;
  // All wheels get the same force, as through a differential. To hold each at one speed would keep it from turning.
  vehicle.setMotorSpeed(2 * wanted);
  vehicle.setMotorForce(drives ? share * vehicle.acceleration() * std::clamp(lacking / crawl, 0.0F, 1.0F) : 0);
  const bool rollsFreely = vehicle.vacant() && !vehicle.parkingBrake() && pedal == 0;
  vehicle.setBrakeForce(drives || rollsFreely ? 0 : share * (brakes ? pedal * fullBrake : idling));
  vehicle.setRearLocked(vehicle.handbrake() && !rollsFreely);
}

inline void turnWheels(const Context& ctx, Vehicle vehicle) {
  constexpr float locksASecond = 5;  // So that a key steers smoothly.
  const float most = locksASecond * ctx.dt();
  const float wanted = std::clamp(vehicle.steering(), -1.0F, 1.0F);
  vehicle.setSteered(std::clamp(wanted, vehicle.steered() - most, vehicle.steered() + most));

  const Vec3 front = placeOfWheel(vehicle, "frontLeft");
  const Vec3 rear = placeOfWheel(vehicle, "rearLeft");
  const float wheelbase = std::max(front.z - rear.z, 0.001F);
  const Vec3 rearAxle = vehicle.position() + vehicle.forward() * rear.z;
  const Vec3 motion = inverse(vehicle.rotation()) * vehicle.velocityAt(rearAxle);

  // These are tangents of the angle that a wheel midway between the two would have.
  const float lock = math::tan(math::radians(vehicle.steeringDegrees()));
  const float gripping =
      wheelbase * vehicle.grip() * length(ctx.game().gravity()) / std::max(motion.z * motion.z, 0.01F);
  // As its tail slides, the front wheels turn to where it is going, which catches the slide.
  const float drift = motion.z > 3 && std::abs(motion.x) > 0.1F && !vehicle.handbrake() ? motion.x / motion.z : 0;
  const float slope = std::clamp(drift - vehicle.steered() * std::min(lock, gripping), -lock, lock);

  // Each of the two rolls around the same centre.
  vehicle.setLeftDegrees(math::degrees(math::atan2(slope * wheelbase, wheelbase - slope * front.x)));
  vehicle.setRightDegrees(math::degrees(math::atan2(slope * wheelbase, wheelbase + slope * front.x)));
}

}  // namespace troupe::premade
