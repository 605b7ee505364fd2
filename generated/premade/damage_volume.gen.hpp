// Generated from damage_volume.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/volume.gen.hpp>

namespace troupe::premade {

/// A box that hurts its visitors, as the causer. Each takes a blow one full interval after it entered, and at every
/// interval from then on. The interval is rounded to whole steps, and a blow is `damagePerSecond` times that rounded
/// interval.
class DamageVolume : public Volume {
 public:
  using Super = Volume;
  using Super::Super;

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = true;
    /// Half its size along each axis.
    troupe::Vec3 halfExtents = {1.0F, 1.0F, 1.0F};
    float damagePerSecond = 10.0F;
    /// The time between two blows to one visitor.
    float interval = 1.0F;
    /// The type of the damage.
    troupe::Name type = "";
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<float> damagePerSecond = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<float> interval = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<troupe::Name> type = troupe::detail::fieldColumn(4);
  };

  struct Timers : Super::Timers {
    static constexpr troupe::Name check = "check";
  };

  static const troupe::ClassInfo& classInfo();

  float damagePerSecond() const { return Actor::get(Columns::damagePerSecond); }
  void setDamagePerSecond(float value) { Actor::set(Columns::damagePerSecond, value); }
  /// The time between two blows to one visitor.
  float interval() const { return Actor::get(Columns::interval); }
  void setInterval(float value) { Actor::set(Columns::interval, value); }
  /// The type of the damage.
  troupe::Name type() const { return Actor::get(Columns::type); }
  void setType(troupe::Name value) { Actor::set(Columns::type, value); }
  void setProps(const Props& props) {
    setEnabled(props.enabled);
    setHalfExtents(props.halfExtents);
    setDamagePerSecond(props.damagePerSecond);
    setInterval(props.interval);
    setType(props.type);
  }

  void onBeginOverlap(troupe::Context& ctx, troupe::Actor other);
  void onTimer(troupe::Context& ctx, troupe::Name timer);
};

}  // namespace troupe::premade
