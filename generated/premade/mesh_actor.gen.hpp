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
  friend constexpr std::string_view textOf(Collision value) {
    constexpr std::array<std::string_view, 2> names{"none", "block"};
    return names.at(static_cast<std::size_t>(value));
  }

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Name asset;
    static const troupe::Color color;
    static const Collision collision;
  };

  /// What a spawn may set.
  struct Props {
    troupe::Name asset = Defaults_::asset;
    troupe::Color color = Defaults_::color;
    /// If it blocks, it is a fixed body with the asset's collider.
    Collision collision = Defaults_::collision;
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
