// Generated from pickup.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// Health or an item, for the first living pawn that overlaps it and can use it; the lowest seat wins. At full health
/// a medkit stays, and so does an item that does not fit. It emits `taken`.
class Pickup : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  struct Give {
    float heal = 0.0F;
    /// What goes into the seat's inventory.
    troupe::Name item = "";
    /// How many of the item.
    std::int32_t count = 1;

    bool operator==(const Give&) const = default;
    friend constexpr auto membersOf(const Give*) { return std::tuple{&Give::heal, &Give::item, &Give::count}; }
  };

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const Give give;
    static const float respawnSeconds;
    static const float radius;
    static const troupe::Name asset;
    static const troupe::Color color;
  };

  /// What a spawn may set.
  struct Props {
    Give give = Defaults_::give;
    /// How long it is hidden once taken. With 0, it is destroyed.
    float respawnSeconds = Defaults_::respawnSeconds;
    float radius = Defaults_::radius;
    troupe::Name asset = Defaults_::asset;
    troupe::Color color = Defaults_::color;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<Give> give = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<float> respawnSeconds = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<float> radius = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<troupe::Name> asset = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<troupe::Color> color = troupe::detail::fieldColumn(4);
    static constexpr troupe::Column<bool> available = troupe::detail::fieldColumn(5);
  };

  struct Timers : Super::Timers {
    static constexpr troupe::Name respawn = "respawn";
  };

  struct Events : Super::Events {
    static constexpr troupe::Name taken = "taken";
  };

  static const troupe::ClassInfo& classInfo();

  Give give() const { return Actor::get(Columns::give); }
  void setGive(const Give& value) { Actor::set(Columns::give, value); }
  /// How long it is hidden once taken. With 0, it is destroyed.
  float respawnSeconds() const { return Actor::get(Columns::respawnSeconds); }
  void setRespawnSeconds(float value) { Actor::set(Columns::respawnSeconds, value); }
  float radius() const { return Actor::get(Columns::radius); }
  void setRadius(float value) { Actor::set(Columns::radius, value); }
  troupe::Name asset() const { return Actor::get(Columns::asset); }
  void setAsset(troupe::Name value) { Actor::set(Columns::asset, value); }
  troupe::Color color() const { return Actor::get(Columns::color); }
  void setColor(troupe::Color value) { Actor::set(Columns::color, value); }
  bool available() const { return Actor::get(Columns::available); }
  void setAvailable(bool value) { Actor::set(Columns::available, value); }
  void setProps(const Props& props) {
    setGive(props.give);
    setRespawnSeconds(props.respawnSeconds);
    setRadius(props.radius);
    setAsset(props.asset);
    setColor(props.color);
  }

  void onTimer(troupe::Context& ctx, troupe::Name timer);
};

}  // namespace troupe::premade
