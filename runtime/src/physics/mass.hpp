#pragma once

#include <span>

#include "physics/body.hpp"
#include "physics/collision/bulk.hpp"
#include "physics/solver/terms.hpp"

namespace troupe::detail {

/// How a body's mass is spread, in its own space: evenly over the volume of its pieces, of which it has at least one.
/// A `centre` in its material moves the centre of mass, and leaves the inertia as it was.
Bulk bulkOf(const Material& material, std::span<const Piece> pieces);

/// Whether its inertia is the same about every axis, as that of a ball or a cube is.
bool turnsAlike(const Bulk& bulk);

/// How a body with that bulk answers to an impulse, at some rotation.
Mobility<float> mobilityOf(const Material& material, const Bulk& bulk, Quat rotation);

/// The solver holds a body's inertia still, though the body turns in the step. Where that would leave an angular
/// velocity more energy than the solver gave it, the velocity turns with the body.
Vec3 spinAfterTurn(Vec3 spin, const Bulk& bulk, Quat from, Quat to);

/// The change of a body's angular velocity by an angular impulse.
constexpr Vec3 turnBy(const Mobility<float>& mobility, Vec3 impulse) {
  const auto& [x, y, z] = mobility.angular;
  return {dot(vectorOf(x), impulse), dot(vectorOf(y), impulse), dot(vectorOf(z), impulse)};
}

/// 1 on the axes that are not among these, and 0 on those that are.
constexpr Vec3 freeOf(AxisSet locked) {
  const auto isFree = [&](AxisSet axis) {
    return (static_cast<std::uint32_t>(locked) & static_cast<std::uint32_t>(axis)) == 0 ? 1.0F : 0.0F;
  };
  return {isFree(AxisSet::x), isFree(AxisSet::y), isFree(AxisSet::z)};
}

}  // namespace troupe::detail
