// Generated from kill_volume.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/volume.gen.hpp>

namespace troupe::premade {

/// A box in which a visitor ends, with the reason `killHeight`, and a pawn respawns at once. A visitor must be 2 cm
/// inside, so it is safe on a floor that is flush with the box.
class KillVolume : public Volume {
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

  void onBeginOverlap(troupe::Context& ctx, troupe::Actor other);
};

}  // namespace troupe::premade
