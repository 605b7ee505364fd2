// Generated from mesh_actor.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// A piece of scenery. Without an asset, it is a cube of one metre that its scale can stretch.
class MeshActor : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  enum class Collision : std::uint8_t { none, block };

  /// What a spawn may set.
  struct Props {
    troupe::Name asset = "";
    troupe::Color color = {0.7882353F, 0.8F, 0.81960785F, 1.0F};
    /// If it blocks, it is a fixed body with the asset's collider.
    Collision collision = Collision::none;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Name> asset = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<troupe::Color> color = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<Collision> collision = troupe::detail::fieldColumn(2);
  };

  static const troupe::ClassInfo& classInfo();

  troupe::Name asset() const { return Actor::get(Columns::asset); }
  void setAsset(troupe::Name value) { Actor::set(Columns::asset, value); }
  troupe::Color color() const { return Actor::get(Columns::color); }
  void setColor(troupe::Color value) { Actor::set(Columns::color, value); }
  /// If it blocks, it is a fixed body with the asset's collider.
  Collision collision() const { return Actor::get(Columns::collision); }
  void setCollision(Collision value) { Actor::set(Columns::collision, value); }
  void setProps(const Props& props) { setAsset(props.asset); setColor(props.color); setCollision(props.collision); }
};

}  // namespace troupe::premade
