// Generated from guide.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/interactable.gen.hpp>

/// Gives the quest to whoever talks to it.
class Guide : public troupe::premade::Interactable {
 public:
  using Super = troupe::premade::Interactable;
  using Super::Super;

  /// What a spawn may set.
  struct Props {
    /// What the HUD shows while it is in reach.
    troupe::Text<128> prompt = "Talk";
    /// How far from the pawn's centre it may be.
    float range = 2.0F;
    /// The full angle of the cone in front of the pawn that it must be in.
    float facingDegrees = 150.0F;
    /// The button that uses it.
    troupe::Name action = "interact";
    /// Whether it is out of reach for good after one use.
    bool once = false;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {};

  static const troupe::ClassInfo& classInfo();

  void setProps(const Props& props) {
    setPrompt(props.prompt);
    setRange(props.range);
    setFacingDegrees(props.facingDegrees);
    setAction(props.action);
    setOnce(props.once);
  }

  void onInteract(troupe::Context& ctx, troupe::Actor pawn);
};
