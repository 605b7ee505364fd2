// Generated from player_start.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// Where pawns appear, with its position and yaw. A start for the very seat wins. Otherwise a seat takes its turn
/// among the starts without one, and passes over any that has another pawn within a metre. If every start is another
/// seat's, it takes its turn among those. With no start at all, pawns appear at the origin.
class PlayerStart : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const std::optional<troupe::Name> tag;
    static const std::optional<std::int32_t> seat;
  };

  /// What a spawn may set.
  struct Props {
    /// If the game file has a startTag, the starts with that tag are shared; if none has it, all are.
    std::optional<troupe::Name> tag = Defaults_::tag;
    /// The one seat that it is for.
    std::optional<std::int32_t> seat = Defaults_::seat;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<std::optional<troupe::Name>> tag = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<std::optional<std::int32_t>> seat = troupe::detail::fieldColumn(1);
  };

  static const troupe::ClassInfo& classInfo();

  /// If the game file has a startTag, the starts with that tag are shared; if none has it, all are.
  std::optional<troupe::Name> tag() const { return Actor::get(Columns::tag); }
  void setTag(std::optional<troupe::Name> value) { Actor::set(Columns::tag, value); }
  /// The one seat that it is for.
  std::optional<std::int32_t> seat() const { return Actor::get(Columns::seat); }
  void setSeat(std::optional<std::int32_t> value) { Actor::set(Columns::seat, value); }
  void setProps(const Props& props) { setTag(props.tag); setSeat(props.seat); }
};

}  // namespace troupe::premade
