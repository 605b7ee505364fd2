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

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Vec3 halfExtents;
    static const troupe::Vec3 launch;
  };

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = troupe::premade::Switchable::Defaults_::enabled;
    /// Half its size along each axis.
    troupe::Vec3 halfExtents = Defaults_::halfExtents;
    /// The velocity that it gives, in world axes.
    troupe::Vec3 launch = Defaults_::launch;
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
