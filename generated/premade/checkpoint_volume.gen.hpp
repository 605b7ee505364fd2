// Generated from checkpoint_volume.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/volume.gen.hpp>

namespace troupe::premade {

/// A box whose position and yaw become the respawn point of a living pawn that enters it. It then emits `reached`.
/// Unloading the level forgets it.
class CheckpointVolume : public Volume {
 public:
  using Super = Volume;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const std::int32_t order;
    static const bool sequential;
  };

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = troupe::premade::Switchable::Defaults_::enabled;
    /// Half its size along each axis.
    troupe::Vec3 halfExtents = troupe::premade::Volume::Defaults_::halfExtents;
    /// It does not count for a seat that has reached a higher one.
    std::int32_t order = Defaults_::order;
    /// Whether it counts only once the seat has reached the level's next lower order.
    bool sequential = Defaults_::sequential;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<std::int32_t> order = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<bool> sequential = troupe::detail::fieldColumn(3);
  };

  struct Events : Super::Events {
    static constexpr troupe::Name reached = "reached";
  };

  static const troupe::ClassInfo& classInfo();

  /// It does not count for a seat that has reached a higher one.
  std::int32_t order() const { return Actor::get(Columns::order); }
  void setOrder(std::int32_t value) { Actor::set(Columns::order, value); }
  /// Whether it counts only once the seat has reached the level's next lower order.
  bool sequential() const { return Actor::get(Columns::sequential); }
  void setSequential(bool value) { Actor::set(Columns::sequential, value); }
  void setProps(const Props& props) {
    setEnabled(props.enabled);
    setHalfExtents(props.halfExtents);
    setOrder(props.order);
    setSequential(props.sequential);
  }

  void onBeginOverlap(troupe::Context& ctx, troupe::Actor other);
};

}  // namespace troupe::premade
