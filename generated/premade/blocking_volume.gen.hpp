// Generated from blocking_volume.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/volume.gen.hpp>

namespace troupe::premade {

/// An invisible fixed box, for floors and walls.
class BlockingVolume : public Volume {
 public:
  using Super = Volume;
  using Super::Super;

  /// What a spawn may set.
  struct Props {
    /// Whether its shape is there.
    bool enabled = true;
    /// Half its size along each axis in metres.
    troupe::Vec3 halfExtents = {1.0F, 1.0F, 1.0F};
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Vec3> halfExtents = troupe::detail::fieldColumn(1);
  };

  static const troupe::ClassInfo& classInfo();

  /// Half its size along each axis in metres.
  troupe::Vec3 halfExtents() const { return Actor::get(Columns::halfExtents); }
  void setHalfExtents(troupe::Vec3 value) { Actor::set(Columns::halfExtents, value); }
  void setProps(const Props& props) { setEnabled(props.enabled); setHalfExtents(props.halfExtents); }
};

}  // namespace troupe::premade
