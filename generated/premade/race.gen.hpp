// Generated from race.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// Makes the level's CheckpointVolumes a circuit, and shows each seat its lap, its place and its time. There can be
/// only one. The checkpoints count only in their order, and the lowest is the line. It emits `lapped` and `finished`
/// with the pawn.
class Race : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const std::int32_t laps;
  };

  /// What a spawn may set.
  struct Props {
    std::int32_t laps = Defaults_::laps;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<std::int32_t> laps = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<std::int32_t> finishers = troupe::detail::fieldColumn(1);
  };

  struct Events : Super::Events {
    static constexpr troupe::Name lapped = "lapped";
    static constexpr troupe::Name finished = "finished";
  };

  static const troupe::ClassInfo& classInfo();

  std::int32_t laps() const { return Actor::get(Columns::laps); }
  void setLaps(std::int32_t value) { Actor::set(Columns::laps, value); }
  std::int32_t finishers() const { return Actor::get(Columns::finishers); }
  void setFinishers(std::int32_t value) { Actor::set(Columns::finishers, value); }
  void setProps(const Props& props) { setLaps(props.laps); }

  void beginPlay(troupe::Context& ctx);
  void tick(troupe::Context& ctx);
  void endPlay(troupe::Context& ctx, troupe::Name reason);
};

}  // namespace troupe::premade
