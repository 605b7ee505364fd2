// Generated from blocking_volume.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/volume.gen.hpp>

namespace troupe::premade {

/// An invisible fixed box, for floors and walls. Disabled, it does not block.
class BlockingVolume : public Volume {
 public:
  using Super = Volume;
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
};

}  // namespace troupe::premade
