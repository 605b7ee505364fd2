// Generated from bee.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

/// One of a swarm. It is drawn toward its home, and bounces off the ground.
class Bee : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Vec3 home;
    static const float pull;
  };

  /// What a spawn may set.
  struct Props {
    /// The point that it circles.
    troupe::Vec3 home = Defaults_::home;
    /// Its acceleration for each metre that it is from home.
    float pull = Defaults_::pull;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Vec3> home = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<float> pull = troupe::detail::fieldColumn(1);
  };

  /// The row that tickLocal gets.
  struct Local {
    const troupe::ActorId& id;
    troupe::Vec3& position;
    const troupe::Quat& rotation;
    const troupe::Vec3& scale;
    troupe::Vec3& velocity;
    const troupe::Vec3& home;
    const float& pull;
  };

  static const troupe::ClassInfo& classInfo();

  /// The point that it circles.
  troupe::Vec3 home() const { return Actor::get(Columns::home); }
  void setHome(troupe::Vec3 value) { Actor::set(Columns::home, value); }
  /// Its acceleration for each metre that it is from home.
  float pull() const { return Actor::get(Columns::pull); }
  void setPull(float value) { Actor::set(Columns::pull, value); }
  void setProps(const Props& props) { setHome(props.home); setPull(props.pull); }

  static void tickLocal(Local self, const troupe::LocalContext& ctx);
};
