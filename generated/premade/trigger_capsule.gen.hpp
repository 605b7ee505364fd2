// Generated from trigger_capsule.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/switchable.gen.hpp>

namespace troupe::premade {

/// An upright capsule that reports visitors as they enter and leave.
class TriggerCapsule : public Switchable {
 public:
  using Super = Switchable;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const float radius;
    static const float halfHeight;
  };

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = troupe::premade::Switchable::Defaults_::enabled;
    float radius = Defaults_::radius;
    /// Half the length of its straight part.
    float halfHeight = Defaults_::halfHeight;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<float> radius = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<float> halfHeight = troupe::detail::fieldColumn(2);
  };

  static const troupe::ClassInfo& classInfo();

  float radius() const { return Actor::get(Columns::radius); }
  void setRadius(float value) { Actor::set(Columns::radius, value); }
  /// Half the length of its straight part.
  float halfHeight() const { return Actor::get(Columns::halfHeight); }
  void setHalfHeight(float value) { Actor::set(Columns::halfHeight, value); }
  void setProps(const Props& props) {
    setEnabled(props.enabled);
    setRadius(props.radius);
    setHalfHeight(props.halfHeight);
  }
};

}  // namespace troupe::premade
