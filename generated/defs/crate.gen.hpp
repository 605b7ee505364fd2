// Generated from crate.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

/// A wooden box that is damaged by hard knocks, and breaks into splinters.
class Crate : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const float toughness;
    static const std::int32_t splinters;
  };

  /// What a spawn may set.
  struct Props {
    /// The impulse in newton seconds that a knock must pass to do damage.
    float toughness = Defaults_::toughness;
    /// How many it breaks into.
    std::int32_t splinters = Defaults_::splinters;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<float> toughness = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<std::int32_t> splinters = troupe::detail::fieldColumn(1);
  };

  static const troupe::ClassInfo& classInfo();

  /// The impulse in newton seconds that a knock must pass to do damage.
  float toughness() const { return Actor::get(Columns::toughness); }
  void setToughness(float value) { Actor::set(Columns::toughness, value); }
  /// How many it breaks into.
  std::int32_t splinters() const { return Actor::get(Columns::splinters); }
  void setSplinters(std::int32_t value) { Actor::set(Columns::splinters, value); }
  void setProps(const Props& props) { setToughness(props.toughness); setSplinters(props.splinters); }

  void onHit(troupe::Context& ctx, const troupe::HitInfo& hit);
  void onDeath(troupe::Context& ctx, const troupe::DamageInfo& damage);
};
