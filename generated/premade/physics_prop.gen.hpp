// Generated from physics_prop.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// A crate, a barrel or anything else that falls and can be pushed: a dynamic body with its asset's collider. Without
/// an asset, it is a cube of one metre that its scale can stretch.
class PhysicsProp : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Name asset;
    static const troupe::Color color;
    static const float mass;
    static const float friction;
    static const float restitution;
    static const float rollingResistance;
  };

  /// What a spawn may set.
  struct Props {
    troupe::Name asset = Defaults_::asset;
    troupe::Color color = Defaults_::color;
    float mass = Defaults_::mass;
    float friction = Defaults_::friction;
    /// How much it bounces.
    float restitution = Defaults_::restitution;
    /// The share of its weight that resists rolling.
    float rollingResistance = Defaults_::rollingResistance;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Name> asset = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<troupe::Color> color = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<float> mass = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<float> friction = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<float> restitution = troupe::detail::fieldColumn(4);
    static constexpr troupe::Column<float> rollingResistance = troupe::detail::fieldColumn(5);
  };

  static const troupe::ClassInfo& classInfo();

  troupe::Name asset() const { return Actor::get(Columns::asset); }
  void setAsset(troupe::Name value) { Actor::set(Columns::asset, value); }
  troupe::Color color() const { return Actor::get(Columns::color); }
  void setColor(troupe::Color value) { Actor::set(Columns::color, value); }
  float mass() const { return Actor::get(Columns::mass); }
  void setMass(float value) { Actor::set(Columns::mass, value); }
  float friction() const { return Actor::get(Columns::friction); }
  void setFriction(float value) { Actor::set(Columns::friction, value); }
  /// How much it bounces.
  float restitution() const { return Actor::get(Columns::restitution); }
  void setRestitution(float value) { Actor::set(Columns::restitution, value); }
  /// The share of its weight that resists rolling.
  float rollingResistance() const { return Actor::get(Columns::rollingResistance); }
  void setRollingResistance(float value) { Actor::set(Columns::rollingResistance, value); }
  void setProps(const Props& props) {
    setAsset(props.asset);
    setColor(props.color);
    setMass(props.mass);
    setFriction(props.friction);
    setRestitution(props.restitution);
    setRollingResistance(props.rollingResistance);
  }
};

}  // namespace troupe::premade
