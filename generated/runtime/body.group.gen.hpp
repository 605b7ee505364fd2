// Generated from body.group.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"
#include "physics/body.hpp"

namespace troupe::detail {

/// The rigid body of a shape that blocks.
struct BodySettings {

  BodySettings() = default;
  explicit BodySettings(const Binder& bind) {
    body = bind.choice("body", BodyKind::fixed, {{"fixed", BodyKind::fixed}, {"kinematic", BodyKind::kinematic}, {"dynamic", BodyKind::dynamic}});
    mass = bind.setting<float>("mass", Kind::float32, 1.0F);
    gravityScale = bind.setting<float>("gravityScale", Kind::float32, 1.0F);
    linearDamping = bind.setting<float>("linearDamping", Kind::float32, 0.0F);
    angularDamping = bind.setting<float>("angularDamping", Kind::float32, 0.05F);
    centreOfMass = bind.optional<troupe::Vec3>("centreOfMass", Kind::vec3);
    lockPosition = bind.choice("lockPosition", AxisSet::none, {{"none", AxisSet::none}, {"x", AxisSet::x}, {"y", AxisSet::y}, {"z", AxisSet::z}, {"xy", AxisSet::xy}, {"xz", AxisSet::xz}, {"yz", AxisSet::yz}, {"xyz", AxisSet::xyz}});
    lockRotation = bind.choice("lockRotation", AxisSet::none, {{"none", AxisSet::none}, {"x", AxisSet::x}, {"y", AxisSet::y}, {"z", AxisSet::z}, {"xy", AxisSet::xy}, {"xz", AxisSet::xz}, {"yz", AxisSet::yz}, {"xyz", AxisSet::xyz}});
  }

  void addProps(std::vector<ColumnIndex>& columns) const { addPropsOf(columns, body, mass, gravityScale, linearDamping, angularDamping, centreOfMass, lockPosition, lockRotation); }

  ChoiceSetting<BodyKind> body;  ///< What moves it.
  Setting<float> mass;  ///< Kilograms, for the whole body.
  Setting<float> gravityScale;  ///< Multiplies the game's gravity.
  Setting<float> linearDamping;  ///< How much its travel slows.
  Setting<float> angularDamping;  ///< How much its spin slows.
  OptionalSetting<troupe::Vec3> centreOfMass;  ///< Metres from its position; without it, the centre of its volume.
  ChoiceSetting<AxisSet> lockPosition;  ///< The world's axes along which it never moves.
  ChoiceSetting<AxisSet> lockRotation;  ///< The world's axes about which it never turns.
};

}  // namespace troupe::detail
