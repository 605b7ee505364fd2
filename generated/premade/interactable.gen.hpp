// Generated from interactable.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// Something to use: the nearest in a living pawn's reach shows its prompt, and gets `onInteract` at a press of the
/// button. Extend it, add the `interactable` component to a class of your own, or connect its `interact` event in a
/// level.
class Interactable : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Text<128> prompt;
    static const float range;
    static const float facingDegrees;
    static const troupe::Name action;
    static const bool once;
  };

  /// What a spawn may set.
  struct Props {
    /// What the HUD shows while it is in reach.
    troupe::Text<128> prompt = Defaults_::prompt;
    /// How far from the pawn's centre it may be.
    float range = Defaults_::range;
    /// The full angle of the cone in front of the pawn that it must be in.
    float facingDegrees = Defaults_::facingDegrees;
    /// The button that uses it.
    troupe::Name action = Defaults_::action;
    /// Whether it is out of reach for good after one use.
    bool once = Defaults_::once;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Text<128>> prompt = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<float> range = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<float> facingDegrees = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<troupe::Name> action = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<bool> once = troupe::detail::fieldColumn(4);
  };

  static const troupe::ClassInfo& classInfo();

  /// What the HUD shows while it is in reach.
  troupe::Text<128> prompt() const { return Actor::get(Columns::prompt); }
  void setPrompt(const troupe::Text<128>& value) { Actor::set(Columns::prompt, value); }
  /// How far from the pawn's centre it may be.
  float range() const { return Actor::get(Columns::range); }
  void setRange(float value) { Actor::set(Columns::range, value); }
  /// The full angle of the cone in front of the pawn that it must be in.
  float facingDegrees() const { return Actor::get(Columns::facingDegrees); }
  void setFacingDegrees(float value) { Actor::set(Columns::facingDegrees, value); }
  /// The button that uses it.
  troupe::Name action() const { return Actor::get(Columns::action); }
  void setAction(troupe::Name value) { Actor::set(Columns::action, value); }
  /// Whether it is out of reach for good after one use.
  bool once() const { return Actor::get(Columns::once); }
  void setOnce(bool value) { Actor::set(Columns::once, value); }
  void setProps(const Props& props) {
    setPrompt(props.prompt);
    setRange(props.range);
    setFacingDegrees(props.facingDegrees);
    setAction(props.action);
    setOnce(props.once);
  }
};

}  // namespace troupe::premade
