// Generated from chest.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/interactable.gen.hpp>

/// Can be opened once, and may hold an item.
class Chest : public troupe::premade::Interactable {
 public:
  using Super = troupe::premade::Interactable;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Text<128> prompt;
    static const bool once;
    static const troupe::Name item;
  };

  /// What a spawn may set.
  struct Props {
    /// What the HUD shows while it is in reach.
    troupe::Text<128> prompt = Defaults_::prompt;
    /// How far from the pawn's centre it may be.
    float range = troupe::premade::Interactable::Defaults_::range;
    /// The full angle of the cone in front of the pawn that it must be in.
    float facingDegrees = troupe::premade::Interactable::Defaults_::facingDegrees;
    /// The button that uses it.
    troupe::Name action = troupe::premade::Interactable::Defaults_::action;
    /// Whether it is out of reach for good after one use.
    bool once = Defaults_::once;
    /// What it holds.
    troupe::Name item = Defaults_::item;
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
