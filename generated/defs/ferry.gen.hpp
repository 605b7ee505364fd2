// Generated from ferry.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

/// A platform that turns as it travels, once it is set going.
class Ferry : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const bool going;
    static const troupe::List<troupe::Vec3, 4> points;
    static const float speed;
    static const float degreesPerSecond;
  };

  /// What a spawn may set.
  struct Props {
    bool going = Defaults_::going;
    /// Its path, as offsets from where it starts.
    troupe::List<troupe::Vec3, 4> points = Defaults_::points;
    /// In metres a second.
    float speed = Defaults_::speed;
    float degreesPerSecond = Defaults_::degreesPerSecond;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<bool> going = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<troupe::List<troupe::Vec3, 4>> points = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<float> speed = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<float> degreesPerSecond = troupe::detail::fieldColumn(3);
  };

  struct Events : Super::Events {
    static constexpr troupe::Name arrived = "arrived";
  };

  static const troupe::ClassInfo& classInfo();

  bool going() const { return Actor::get(Columns::going); }
  void setGoing(bool value) { Actor::set(Columns::going, value); }
  /// Its path, as offsets from where it starts.
  troupe::List<troupe::Vec3, 4> points() const { return Actor::get(Columns::points); }
  void setPoints(const troupe::List<troupe::Vec3, 4>& value) { Actor::set(Columns::points, value); }
  /// In metres a second.
  float speed() const { return Actor::get(Columns::speed); }
  void setSpeed(float value) { Actor::set(Columns::speed, value); }
  float degreesPerSecond() const { return Actor::get(Columns::degreesPerSecond); }
  void setDegreesPerSecond(float value) { Actor::set(Columns::degreesPerSecond, value); }
  void setProps(const Props& props) {
    setGoing(props.going);
    setPoints(props.points);
    setSpeed(props.speed);
    setDegreesPerSecond(props.degreesPerSecond);
  }
};
