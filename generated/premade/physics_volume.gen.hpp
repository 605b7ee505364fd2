// Generated from physics_volume.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/volume.gen.hpp>

namespace troupe::premade {

/// A box with its own gravity, or of water. It acts on every character, dynamic body and projectile whose centre is
/// inside as the phase `movement` begins, visitor or not.
class PhysicsVolume : public Volume {
 public:
  using Super = Volume;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const float gravityScale;
    static const float terminalVelocity;
    static const bool water;
    static const std::int32_t priority;
  };

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = troupe::premade::Switchable::Defaults_::enabled;
    /// Half its size along each axis.
    troupe::Vec3 halfExtents = troupe::premade::Volume::Defaults_::halfExtents;
    /// Multiplies gravity.
    float gravityScale = Defaults_::gravityScale;
    /// The fastest fall.
    float terminalVelocity = Defaults_::terminalVelocity;
    /// Characters move at half speed, and they and bodies float up to its top and settle there.
    bool water = Defaults_::water;
    /// Only one volume acts: that of the highest priority, and then the earliest spawned.
    std::int32_t priority = Defaults_::priority;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<float> gravityScale = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<float> terminalVelocity = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<bool> water = troupe::detail::fieldColumn(4);
    static constexpr troupe::Column<std::int32_t> priority = troupe::detail::fieldColumn(5);
  };

  static const troupe::ClassInfo& classInfo();

  /// Multiplies gravity.
  float gravityScale() const { return Actor::get(Columns::gravityScale); }
  void setGravityScale(float value) { Actor::set(Columns::gravityScale, value); }
  /// The fastest fall.
  float terminalVelocity() const { return Actor::get(Columns::terminalVelocity); }
  void setTerminalVelocity(float value) { Actor::set(Columns::terminalVelocity, value); }
  /// Characters move at half speed, and they and bodies float up to its top and settle there.
  bool water() const { return Actor::get(Columns::water); }
  void setWater(bool value) { Actor::set(Columns::water, value); }
  /// Only one volume acts: that of the highest priority, and then the earliest spawned.
  std::int32_t priority() const { return Actor::get(Columns::priority); }
  void setPriority(std::int32_t value) { Actor::set(Columns::priority, value); }
  void setProps(const Props& props) {
    setEnabled(props.enabled);
    setHalfExtents(props.halfExtents);
    setGravityScale(props.gravityScale);
    setTerminalVelocity(props.terminalVelocity);
    setWater(props.water);
    setPriority(props.priority);
  }
};

}  // namespace troupe::premade
