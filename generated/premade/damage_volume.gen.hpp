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

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const float damagePerSecond;
    static const float interval;
    static const troupe::Name type;
  };

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = troupe::premade::Switchable::Defaults_::enabled;
    /// Half its size along each axis.
    troupe::Vec3 halfExtents = troupe::premade::Volume::Defaults_::halfExtents;
    float damagePerSecond = Defaults_::damagePerSecond;
    /// The time between two blows to one visitor.
    float interval = Defaults_::interval;
    /// The type of the damage.
    troupe::Name type = Defaults_::type;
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
