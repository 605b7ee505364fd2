// Generated from exit.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/trigger_box.gen.hpp>

/// The way out of the arena.
class Exit : public troupe::premade::TriggerBox {
 public:
  using Super = troupe::premade::TriggerBox;
  using Super::Super;

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = troupe::premade::Switchable::Defaults_::enabled;
    /// Half its size along each axis.
    troupe::Vec3 halfExtents = troupe::premade::Volume::Defaults_::halfExtents;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {};

  static const troupe::ClassInfo& classInfo();

  void setProps(const Props& props) { setEnabled(props.enabled); setHalfExtents(props.halfExtents); }

  void onBeginOverlap(troupe::Context& ctx, troupe::Actor other);
};
