// Generated from trigger_sphere.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/switchable.gen.hpp>

namespace troupe::premade {

/// A sphere that reports visitors as they enter and leave.
class TriggerSphere : public Switchable {
 public:
  using Super = Switchable;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const float radius;
  };

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = troupe::premade::Switchable::Defaults_::enabled;
    float radius = Defaults_::radius;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<float> radius = troupe::detail::fieldColumn(1);
  };

  static const troupe::ClassInfo& classInfo();

  float radius() const { return Actor::get(Columns::radius); }
  void setRadius(float value) { Actor::set(Columns::radius, value); }
  void setProps(const Props& props) { setEnabled(props.enabled); setRadius(props.radius); }
};

}  // namespace troupe::premade
