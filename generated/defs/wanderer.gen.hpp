// Generated from wanderer.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

/// Strolls from one random place near its home to the next.
class Wanderer : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const float roam;
  };

  /// What a spawn may set.
  struct Props {
    /// How far from home it goes along each axis.
    float roam = Defaults_::roam;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<float> roam = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<troupe::Vec3> home = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<troupe::Vec3> goal = troupe::detail::fieldColumn(2);
  };

  struct Timers : Super::Timers {
    static constexpr troupe::Name choose = "choose";
  };

  static const troupe::ClassInfo& classInfo();

  /// How far from home it goes along each axis.
  float roam() const { return Actor::get(Columns::roam); }
  void setRoam(float value) { Actor::set(Columns::roam, value); }
  troupe::Vec3 home() const { return Actor::get(Columns::home); }
  void setHome(troupe::Vec3 value) { Actor::set(Columns::home, value); }
  troupe::Vec3 goal() const { return Actor::get(Columns::goal); }
  void setGoal(troupe::Vec3 value) { Actor::set(Columns::goal, value); }
  void setProps(const Props& props) { setRoam(props.roam); }

  void beginPlay(troupe::Context& ctx);
  void tick(troupe::Context& ctx);
  void onTimer(troupe::Context& ctx, troupe::Name timer);
};
