#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <troupe/premade/player.gen.hpp>
#include <troupe/premade/vehicle.gen.hpp>

// Where there is room for a driver who gets out, and for a vehicle that respawns.
namespace troupe::premade {

/// A shape that needs room, and what does not count as being in its way.
struct RoomSearch {
  /// Whether it fits there, and no wall is between there and `origin`.
  bool fits(Vec3 at) const {
    std::array<Actor, 1> buffer;
    return scene.overlap(shape, at, buffer, {.mask = ~layers::projectile, .ignore = {ignored}}).empty() &&
           !isWalledOff(at);
  }

  bool isWalledOff(Vec3 at) const {
    std::array<SceneHit, 16> buffer;
    return std::ranges::any_of(scene.raycastAll(origin, at, buffer, {.mask = ~layers::projectile}),
                               [](const SceneHit& hit) { return hit.actor.mover() == Mover::none; });
  }

  /// What it would sink onto from there, within a short drop.
  SceneHit groundBelow(Vec3 at, float drop) const {
    return scene.sweep(shape, at, at - Vec3{0, drop, 0}, {.mask = ~layers::projectile, .ignore = {ignored}});
  }

  Scene scene;
  SceneShape shape;
  Vec3 origin;
  ActorId ignored;
};

inline Vec3 roofOf(const Vehicle& vehicle) {
  return vehicle.position() + Vec3{0, 1.1F * std::abs(vehicle.scale().y), 0};
}

/// For the driver's feet: on the ground to the left, to the right, behind or ahead, or else on the roof.
inline std::optional<Vec3> wayOutOf(const Context& ctx, const Vehicle& vehicle, const Actor& driver) {
  const Vec3 toCentre = driver.centre() - driver.position();
  const Player player = driver.as<Player>();
  const float radius = std::min(player ? player.radius() * std::abs(driver.scale().x) : toCentre.y * 0.4F, toCentre.y);
  const RoomSearch search{ctx.scene(), SceneShape::capsule(radius, toCentre.y - radius), vehicle.position(), driver};
  const Quat heading = Quat::fromYaw(yawOf(vehicle.rotation()));
  for (const Vec3 side : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, -2.1F}, Vec3{0, 0, 2.1F}}) {
    // The higher places are for slopes, and for a vehicle that is not on its wheels.
    for (const float height : {-0.5F, -0.1F, 0.5F}) {
      const Vec3 offset = (side + Vec3{0, height, 0}) * vehicle.scale() + normalized(side) * (radius + 0.1F);
      const Vec3 feet = vehicle.position() + heading * offset;
      const SceneHit ground = search.fits(feet + toCentre) ? search.groundBelow(feet + toCentre, 2) : SceneHit();
      if (!ground) continue;
      // Its side alone may have met an edge.
      const Vec3 landed = feet - Vec3{0, ground.distance, 0};
      if (ctx.scene().raycast(landed + toCentre, landed - Vec3{0, radius, 0}, {.ignore = {driver}})) return landed;
    }
  }
  return search.fits(roofOf(vehicle) + toCentre) ? std::optional(roofOf(vehicle)) : std::nullopt;
}

/// At a place that is meant for a pawn's feet or, if that is taken, on the ground beside or behind it.
inline Transform parkingAt(const Context& ctx, const Vehicle& vehicle, const Transform& place) {
  const Quat heading = Quat::fromYaw(yawOf(place.rotation));
  const Vec3 size = vehicle.scale();
  const Vec3 centre = place.position + Vec3{0, 0.7F * size.y, 0};
  const RoomSearch search{ctx.scene(), SceneShape::box(Vec3{1, 0.35F, 2.1F} * size, heading), centre, vehicle};
  for (const float ahead : {0.0F, -4.5F, -9.0F}) {
    for (const float left : {0.0F, 2.4F, -2.4F}) {
      const Vec3 at = centre + heading * (Vec3{left, 0, ahead} * size);
      if (!search.fits(at)) continue;
      const SceneHit ground = search.groundBelow(at, 4);
      if (!ground && at == centre) return {at, heading};
      // It must not come down on another pawn, nor hang over an edge.
      if (!ground || ground.actor.is<Vehicle>() || ground.actor.mover() == Mover::character) continue;
      if (ctx.scene().raycast(at, at - Vec3{0, ground.distance + 1.5F * size.y, 0}, {.ignore = {vehicle}}))
        return {at - Vec3{0, ground.distance - 0.25F * size.y, 0}, heading};
    }
  }
  return {search.fits(centre) ? centre : centre + Vec3{0, size.y, 0}, heading};
}

}  // namespace troupe::premade
