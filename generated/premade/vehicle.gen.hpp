// Generated from vehicle.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/interactable.gen.hpp>

namespace troupe::premade {

/// A car of 1.8 by 4 m, which faces its +Z. A character that interacts with it gets in, and the car is then its
/// seat's pawn. The input `move` steers to the right with x, and drives, brakes and reverses with y. `jump` is the
/// handbrake, and `interact` or the signal `eject` gets the driver out.
class Vehicle : public Interactable {
 public:
  using Super = Interactable;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Text<128> prompt;
    static const float range;
    static const float facingDegrees;
    static const float topSpeed;
    static const float acceleration;
    static const float grip;
    static const float steeringDegrees;
    static const float suspensionTravel;
    static const float suspensionHertz;
    static const float mass;
    static const bool parkingBrake;
    static const float recoverSeconds;
    static const troupe::Name asset;
    static const troupe::Name wheelAsset;
    static const troupe::Color color;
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
    troupe::Name action = troupe::premade::Interactable::Defaults_::action;
    /// Whether it is out of reach for good after one use.
    bool once = troupe::premade::Interactable::Defaults_::once;
    /// In reverse, it has a third of that.
    float topSpeed = Defaults_::topSpeed;
    /// As far as its tyres grip.
    float acceleration = Defaults_::acceleration;
    /// How hard it can corner and brake, in multiples of gravity.
    float grip = Defaults_::grip;
    /// At speed, it steers only as far as its tyres grip.
    float steeringDegrees = Defaults_::steeringDegrees;
    /// How far a wheel can go up and down.
    float suspensionTravel = Defaults_::suspensionTravel;
    /// How stiff its springs are.
    float suspensionHertz = Defaults_::suspensionHertz;
    float mass = Defaults_::mass;
    /// Whether it holds still without a driver. A trailer does not.
    bool parkingBrake = Defaults_::parkingBrake;
    /// How long a seat's vehicle lies helpless before it respawns; 0 is for ever.
    float recoverSeconds = Defaults_::recoverSeconds;
    troupe::Name asset = Defaults_::asset;
    troupe::Name wheelAsset = Defaults_::wheelAsset;
    troupe::Color color = Defaults_::color;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<float> topSpeed = troupe::detail::fieldColumn(5);
    static constexpr troupe::Column<float> acceleration = troupe::detail::fieldColumn(6);
    static constexpr troupe::Column<float> grip = troupe::detail::fieldColumn(7);
    static constexpr troupe::Column<float> steeringDegrees = troupe::detail::fieldColumn(8);
    static constexpr troupe::Column<float> suspensionTravel = troupe::detail::fieldColumn(9);
    static constexpr troupe::Column<float> suspensionHertz = troupe::detail::fieldColumn(10);
    static constexpr troupe::Column<float> mass = troupe::detail::fieldColumn(11);
    static constexpr troupe::Column<bool> parkingBrake = troupe::detail::fieldColumn(12);
    static constexpr troupe::Column<float> recoverSeconds = troupe::detail::fieldColumn(13);
    static constexpr troupe::Column<troupe::Name> asset = troupe::detail::fieldColumn(14);
    static constexpr troupe::Column<troupe::Name> wheelAsset = troupe::detail::fieldColumn(15);
    static constexpr troupe::Column<troupe::Color> color = troupe::detail::fieldColumn(16);
    static constexpr troupe::Column<troupe::ActorId> driver = troupe::detail::fieldColumn(17);
    static constexpr troupe::Column<bool> vacant = troupe::detail::fieldColumn(18);
    static constexpr troupe::Column<float> throttle = troupe::detail::fieldColumn(19);
    static constexpr troupe::Column<float> steering = troupe::detail::fieldColumn(20);
    static constexpr troupe::Column<bool> handbrake = troupe::detail::fieldColumn(21);
    static constexpr troupe::Column<float> steered = troupe::detail::fieldColumn(22);
    static constexpr troupe::Column<float> leftDegrees = troupe::detail::fieldColumn(23);
    static constexpr troupe::Column<float> rightDegrees = troupe::detail::fieldColumn(24);
    static constexpr troupe::Column<float> motorSpeed = troupe::detail::fieldColumn(25);
    static constexpr troupe::Column<float> motorForce = troupe::detail::fieldColumn(26);
    static constexpr troupe::Column<float> brakeForce = troupe::detail::fieldColumn(27);
    static constexpr troupe::Column<bool> rearLocked = troupe::detail::fieldColumn(28);
  };

  struct Timers : Super::Timers {
    static constexpr troupe::Name recover = "recover";
  };

  struct Signals : Super::Signals {
    static constexpr troupe::Name eject = "eject";
  };

  struct Events : Super::Events {
    static constexpr troupe::Name entered = "entered";
    static constexpr troupe::Name exited = "exited";
  };

  static const troupe::ClassInfo& classInfo();

  /// In reverse, it has a third of that.
  float topSpeed() const { return Actor::get(Columns::topSpeed); }
  void setTopSpeed(float value) { Actor::set(Columns::topSpeed, value); }
  /// As far as its tyres grip.
  float acceleration() const { return Actor::get(Columns::acceleration); }
  void setAcceleration(float value) { Actor::set(Columns::acceleration, value); }
  /// How hard it can corner and brake, in multiples of gravity.
  float grip() const { return Actor::get(Columns::grip); }
  void setGrip(float value) { Actor::set(Columns::grip, value); }
  /// At speed, it steers only as far as its tyres grip.
  float steeringDegrees() const { return Actor::get(Columns::steeringDegrees); }
  void setSteeringDegrees(float value) { Actor::set(Columns::steeringDegrees, value); }
  /// How far a wheel can go up and down.
  float suspensionTravel() const { return Actor::get(Columns::suspensionTravel); }
  void setSuspensionTravel(float value) { Actor::set(Columns::suspensionTravel, value); }
  /// How stiff its springs are.
  float suspensionHertz() const { return Actor::get(Columns::suspensionHertz); }
  void setSuspensionHertz(float value) { Actor::set(Columns::suspensionHertz, value); }
  float mass() const { return Actor::get(Columns::mass); }
  void setMass(float value) { Actor::set(Columns::mass, value); }
  /// Whether it holds still without a driver. A trailer does not.
  bool parkingBrake() const { return Actor::get(Columns::parkingBrake); }
  void setParkingBrake(bool value) { Actor::set(Columns::parkingBrake, value); }
  /// How long a seat's vehicle lies helpless before it respawns; 0 is for ever.
  float recoverSeconds() const { return Actor::get(Columns::recoverSeconds); }
  void setRecoverSeconds(float value) { Actor::set(Columns::recoverSeconds, value); }
  troupe::Name asset() const { return Actor::get(Columns::asset); }
  void setAsset(troupe::Name value) { Actor::set(Columns::asset, value); }
  troupe::Name wheelAsset() const { return Actor::get(Columns::wheelAsset); }
  void setWheelAsset(troupe::Name value) { Actor::set(Columns::wheelAsset, value); }
  troupe::Color color() const { return Actor::get(Columns::color); }
  void setColor(troupe::Color value) { Actor::set(Columns::color, value); }
  /// The character that rides in it.
  troupe::ActorId driver() const { return Actor::get(Columns::driver); }
  void setDriver(troupe::ActorId value) { Actor::set(Columns::driver, value); }
  bool vacant() const { return Actor::get(Columns::vacant); }
  void setVacant(bool value) { Actor::set(Columns::vacant, value); }
  /// From -1 to 1. Without a seat, a hook can drive by this and the next two.
  float throttle() const { return Actor::get(Columns::throttle); }
  void setThrottle(float value) { Actor::set(Columns::throttle, value); }
  /// From -1, which is full left, to 1.
  float steering() const { return Actor::get(Columns::steering); }
  void setSteering(float value) { Actor::set(Columns::steering, value); }
  bool handbrake() const { return Actor::get(Columns::handbrake); }
  void setHandbrake(bool value) { Actor::set(Columns::handbrake, value); }
  /// How far its wheels have followed the steering.
  float steered() const { return Actor::get(Columns::steered); }
  void setSteered(float value) { Actor::set(Columns::steered, value); }
  float leftDegrees() const { return Actor::get(Columns::leftDegrees); }
  void setLeftDegrees(float value) { Actor::set(Columns::leftDegrees, value); }
  float rightDegrees() const { return Actor::get(Columns::rightDegrees); }
  void setRightDegrees(float value) { Actor::set(Columns::rightDegrees, value); }
  float motorSpeed() const { return Actor::get(Columns::motorSpeed); }
  void setMotorSpeed(float value) { Actor::set(Columns::motorSpeed, value); }
  float motorForce() const { return Actor::get(Columns::motorForce); }
  void setMotorForce(float value) { Actor::set(Columns::motorForce, value); }
  float brakeForce() const { return Actor::get(Columns::brakeForce); }
  void setBrakeForce(float value) { Actor::set(Columns::brakeForce, value); }
  bool rearLocked() const { return Actor::get(Columns::rearLocked); }
  void setRearLocked(bool value) { Actor::set(Columns::rearLocked, value); }
  void setProps(const Props& props) {
    setPrompt(props.prompt);
    setRange(props.range);
    setFacingDegrees(props.facingDegrees);
    setAction(props.action);
    setOnce(props.once);
    setTopSpeed(props.topSpeed);
    setAcceleration(props.acceleration);
    setGrip(props.grip);
    setSteeringDegrees(props.steeringDegrees);
    setSuspensionTravel(props.suspensionTravel);
    setSuspensionHertz(props.suspensionHertz);
    setMass(props.mass);
    setParkingBrake(props.parkingBrake);
    setRecoverSeconds(props.recoverSeconds);
    setAsset(props.asset);
    setWheelAsset(props.wheelAsset);
    setColor(props.color);
  }

  void tick(troupe::Context& ctx);
  void endPlay(troupe::Context& ctx, troupe::Name reason);
  void onInteract(troupe::Context& ctx, troupe::Actor pawn);
  void onTimer(troupe::Context& ctx, troupe::Name timer);
  void onSignal(troupe::Context& ctx, troupe::Name signal);
};

}  // namespace troupe::premade
