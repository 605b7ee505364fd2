// Generated from volume.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/switchable.gen.hpp>

namespace troupe::premade {

/// The base of the volumes that are boxes.
class Volume : public Switchable {
 public:
  using Super = Switchable;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Vec3 halfExtents;
  };

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = troupe::premade::Switchable::Defaults_::enabled;
    /// Half its size along each axis.
    troupe::Vec3 halfExtents = Defaults_::halfExtents;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Vec3> halfExtents = troupe::detail::fieldColumn(1);
  };

  static const troupe::ClassInfo& classInfo();

  /// Half its size along each axis.
  troupe::Vec3 halfExtents() const { return Actor::get(Columns::halfExtents); }
  void setHalfExtents(troupe::Vec3 value) { Actor::set(Columns::halfExtents, value); }
  void setProps(const Props& props) { setEnabled(props.enabled); setHalfExtents(props.halfExtents); }
};

}  // namespace troupe::premade
