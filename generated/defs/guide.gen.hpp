// Generated from guide.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/interactable.gen.hpp>

/// Gives the quest to whoever talks to it.
class Guide : public troupe::premade::Interactable {
 public:
  using Super = troupe::premade::Interactable;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Text<128> prompt;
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
    bool once = troupe::premade::Interactable::Defaults_::once;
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
