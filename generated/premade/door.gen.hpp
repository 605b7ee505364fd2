// Generated from door.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/interactable.gen.hpp>

namespace troupe::premade {

/// A sliding door, which interacting opens or closes. It moves evenly, reverses from where it is, and opens again
/// rather than close on a character. It emits `opened` and `closed` as it arrives. Reach is measured from its closed
/// place. Its signals ignore the lock.
class Door : public Interactable {
 public:
  using Super = Interactable;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Text<128> prompt;
    static const troupe::Vec3 openOffset;
    static const float seconds;
    static const troupe::Name lockedBy;
    static const troupe::Text<128> lockedMessage;
    static const float autoClose;
    static const troupe::Vec3 halfExtents;
    static const troupe::Name asset;
    static const troupe::Color color;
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
    /// How far it slides, in its own axes.
    troupe::Vec3 openOffset = Defaults_::openOffset;
    /// How long that takes.
    float seconds = Defaults_::seconds;
    /// An item that the seat must have, and keeps. Without it, the door emits `locked`.
    troupe::Name lockedBy = Defaults_::lockedBy;
    /// What the HUD then says.
    troupe::Text<128> lockedMessage = Defaults_::lockedMessage;
    /// How long it stays fully open; 0 is for ever.
    float autoClose = Defaults_::autoClose;
    /// Half its size along each axis.
    troupe::Vec3 halfExtents = Defaults_::halfExtents;
    troupe::Name asset = Defaults_::asset;
    troupe::Color color = Defaults_::color;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Vec3> openOffset = troupe::detail::fieldColumn(5);
    static constexpr troupe::Column<float> seconds = troupe::detail::fieldColumn(6);
    static constexpr troupe::Column<troupe::Name> lockedBy = troupe::detail::fieldColumn(7);
    static constexpr troupe::Column<troupe::Text<128>> lockedMessage = troupe::detail::fieldColumn(8);
    static constexpr troupe::Column<float> autoClose = troupe::detail::fieldColumn(9);
    static constexpr troupe::Column<troupe::Vec3> halfExtents = troupe::detail::fieldColumn(10);
    static constexpr troupe::Column<troupe::Name> asset = troupe::detail::fieldColumn(11);
    static constexpr troupe::Column<troupe::Color> color = troupe::detail::fieldColumn(12);
    static constexpr troupe::Column<bool> opening = troupe::detail::fieldColumn(13);
    static constexpr troupe::Column<std::int64_t> travelled = troupe::detail::fieldColumn(14);
    static constexpr troupe::Column<troupe::Vec3> closedAt = troupe::detail::fieldColumn(15);
    static constexpr troupe::Column<troupe::Vec3> wayBack = troupe::detail::fieldColumn(16);
  };

  struct Timers : Super::Timers {
    static constexpr troupe::Name slide = "slide";
    static constexpr troupe::Name autoClose = "autoClose";
  };

  struct Signals : Super::Signals {
    static constexpr troupe::Name open = "open";
    static constexpr troupe::Name close = "close";
    static constexpr troupe::Name toggle = "toggle";
  };

  struct Events : Super::Events {
    static constexpr troupe::Name opened = "opened";
    static constexpr troupe::Name closed = "closed";
    static constexpr troupe::Name locked = "locked";
  };

  static const troupe::ClassInfo& classInfo();

  /// How far it slides, in its own axes.
  troupe::Vec3 openOffset() const { return Actor::get(Columns::openOffset); }
  void setOpenOffset(troupe::Vec3 value) { Actor::set(Columns::openOffset, value); }
  /// How long that takes.
  float seconds() const { return Actor::get(Columns::seconds); }
  void setSeconds(float value) { Actor::set(Columns::seconds, value); }
  /// An item that the seat must have, and keeps. Without it, the door emits `locked`.
  troupe::Name lockedBy() const { return Actor::get(Columns::lockedBy); }
  void setLockedBy(troupe::Name value) { Actor::set(Columns::lockedBy, value); }
  /// What the HUD then says.
  troupe::Text<128> lockedMessage() const { return Actor::get(Columns::lockedMessage); }
  void setLockedMessage(const troupe::Text<128>& value) { Actor::set(Columns::lockedMessage, value); }
  /// How long it stays fully open; 0 is for ever.
  float autoClose() const { return Actor::get(Columns::autoClose); }
  void setAutoClose(float value) { Actor::set(Columns::autoClose, value); }
  /// Half its size along each axis.
  troupe::Vec3 halfExtents() const { return Actor::get(Columns::halfExtents); }
  void setHalfExtents(troupe::Vec3 value) { Actor::set(Columns::halfExtents, value); }
  troupe::Name asset() const { return Actor::get(Columns::asset); }
  void setAsset(troupe::Name value) { Actor::set(Columns::asset, value); }
  troupe::Color color() const { return Actor::get(Columns::color); }
  void setColor(troupe::Color value) { Actor::set(Columns::color, value); }
  /// Whether it is open, or on its way there.
  bool opening() const { return Actor::get(Columns::opening); }
  void setOpening(bool value) { Actor::set(Columns::opening, value); }
  /// How many steps it is from closed.
  std::int64_t travelled() const { return Actor::get(Columns::travelled); }
  void setTravelled(std::int64_t value) { Actor::set(Columns::travelled, value); }
  troupe::Vec3 closedAt() const { return Actor::get(Columns::closedAt); }
  void setClosedAt(troupe::Vec3 value) { Actor::set(Columns::closedAt, value); }
  /// From where it is to its closed place, in its own axes.
  troupe::Vec3 wayBack() const { return Actor::get(Columns::wayBack); }
  void setWayBack(troupe::Vec3 value) { Actor::set(Columns::wayBack, value); }
  void setProps(const Props& props) {
    setPrompt(props.prompt);
    setRange(props.range);
    setFacingDegrees(props.facingDegrees);
    setAction(props.action);
    setOnce(props.once);
    setOpenOffset(props.openOffset);
    setSeconds(props.seconds);
    setLockedBy(props.lockedBy);
    setLockedMessage(props.lockedMessage);
    setAutoClose(props.autoClose);
    setHalfExtents(props.halfExtents);
    setAsset(props.asset);
    setColor(props.color);
  }

  void onInteract(troupe::Context& ctx, troupe::Actor pawn);
  void onTimer(troupe::Context& ctx, troupe::Name timer);
  void onSignal(troupe::Context& ctx, troupe::Name signal);
};

}  // namespace troupe::premade
