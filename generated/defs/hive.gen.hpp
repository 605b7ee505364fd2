// Generated from hive.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

/// Releases a swarm of bees that circle it.
class Hive : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const std::int32_t bees;
    static const float radius;
  };

  /// What a spawn may set.
  struct Props {
    /// How many it releases.
    std::int32_t bees = Defaults_::bees;
    /// How far from it they start in metres.
    float radius = Defaults_::radius;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<std::int32_t> bees = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<float> radius = troupe::detail::fieldColumn(1);
  };

  static const troupe::ClassInfo& classInfo();

  /// How many it releases.
  std::int32_t bees() const { return Actor::get(Columns::bees); }
  void setBees(std::int32_t value) { Actor::set(Columns::bees, value); }
  /// How far from it they start in metres.
  float radius() const { return Actor::get(Columns::radius); }
  void setRadius(float value) { Actor::set(Columns::radius, value); }
  void setProps(const Props& props) { setBees(props.bees); setRadius(props.radius); }

  void beginPlay(troupe::Context& ctx);
};
