// Generated from chest.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/interactable.gen.hpp>

/// Can be opened once, and may hold an item.
class Chest : public troupe::premade::Interactable {
 public:
  using Super = troupe::premade::Interactable;
  using Super::Super;

  /// What a spawn may set.
  struct Props {
    /// What the HUD shows while it is in reach.
    troupe::Text<128> prompt = "Open";
    /// How far from the pawn's centre it may be.
    float range = 2.0F;
    /// The full angle of the cone in front of the pawn that it must be in.
    float facingDegrees = 150.0F;
    /// The button that uses it.
    troupe::Name action = "interact";
    /// Whether it is out of reach for good after one use.
    bool once = true;
    /// What it holds.
    troupe::Name item = "";
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Name> item = troupe::detail::fieldColumn(5);
  };

  static const troupe::ClassInfo& classInfo();

  /// What it holds.
  troupe::Name item() const { return Actor::get(Columns::item); }
  void setItem(troupe::Name value) { Actor::set(Columns::item, value); }
  void setProps(const Props& props) {
    setPrompt(props.prompt);
    setRange(props.range);
    setFacingDegrees(props.facingDegrees);
    setAction(props.action);
    setOnce(props.once);
    setItem(props.item);
  }

  void onInteract(troupe::Context& ctx, troupe::Actor pawn);
};
