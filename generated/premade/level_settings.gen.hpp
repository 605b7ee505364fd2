// Generated from level_settings.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// Settings of the whole level. There can be only one.
class LevelSettings : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const std::optional<float> killHeight;
  };

  /// What a spawn may set.
  struct Props {
    /// An actor that moves from above it to below it ends, with this reason, and a pawn respawns. Null is no such
    /// height.
    std::optional<float> killHeight = Defaults_::killHeight;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<std::optional<float>> killHeight = troupe::detail::fieldColumn(0);
  };

  static const troupe::ClassInfo& classInfo();

  /// An actor that moves from above it to below it ends, with this reason, and a pawn respawns. Null is no such
  /// height.
  std::optional<float> killHeight() const { return Actor::get(Columns::killHeight); }
  void setKillHeight(std::optional<float> value) { Actor::set(Columns::killHeight, value); }
  void setProps(const Props& props) { setKillHeight(props.killHeight); }
};

}  // namespace troupe::premade
