// Generated from jump_pad.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/volume.gen.hpp>

namespace troupe::premade {

/// A flat box that throws a character or a dynamic visitor, once each time that it enters.
class JumpPad : public Volume {
 public:
  using Super = Volume;
  using Super::Super;

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = true;
    /// Half its size along each axis.
    troupe::Vec3 halfExtents = {1.0F, 0.1F, 1.0F};
    /// The velocity that it gives, in world axes.
    troupe::Vec3 launch = {0.0F, 10.0F, 0.0F};
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Vec3> launch = troupe::detail::fieldColumn(2);
  };

  static const troupe::ClassInfo& classInfo();

  /// The velocity that it gives, in world axes.
  troupe::Vec3 launch() const { return Actor::get(Columns::launch); }
  void setLaunch(troupe::Vec3 value) { Actor::set(Columns::launch, value); }
  void setProps(const Props& props) {
    setEnabled(props.enabled);
    setHalfExtents(props.halfExtents);
    setLaunch(props.launch);
  }

  void onBeginOverlap(troupe::Context& ctx, troupe::Actor other);
};

}  // namespace troupe::premade
