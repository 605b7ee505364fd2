// Generated from joint.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/switchable.gen.hpp>

namespace troupe::premade {

/// Holds two bodies together, or one to the world. Its position is the anchor, and its own +Y the axis. Angles and
/// distances are of `first` against `second`, and 0 as they were placed. It ends with either body.
class Joint : public Switchable {
 public:
  using Super = Switchable;
  using Super::Super;

  enum class Kind : std::uint8_t { ball, hinge, slider, fixed, distance };
  friend constexpr std::string_view textOf(Kind value) {
    constexpr std::array<std::string_view, 5> names{"ball", "hinge", "slider", "fixed", "distance"};
    return names.at(static_cast<std::size_t>(value));
  }

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const Kind kind;
    static const troupe::ActorId first;
    static const troupe::ActorId second;
    static const troupe::Vec3 firstOffset;
    static const std::optional<troupe::Vec2> limits;
    static const std::optional<troupe::Vec2> twistLimits;
    static const float motorSpeed;
    static const float motorForce;
    static const float springTarget;
    static const float springStiffness;
    static const float springDamping;
    static const std::optional<float> breakForce;
    static const std::optional<float> breakTorque;
    static const bool collide;
  };

  /// What a spawn may set.
  struct Props {
    troupe::detail::Omitted omitted_{};
    /// Whether it is on.
    bool enabled = troupe::premade::Switchable::Defaults_::enabled;
    Kind kind = Defaults_::kind;
    /// A body.
    troupe::ActorId first = omitted_.note(0, Defaults_::first);
    /// Another body. Null is the world.
    troupe::ActorId second = Defaults_::second;
    /// Where a distance joint holds `first`, in that actor's space.
    troupe::Vec3 firstOffset = Defaults_::firstOffset;
    /// `[min, max]` in degrees or metres. For a ball joint, the max is the angle of a cone.
    std::optional<troupe::Vec2> limits = Defaults_::limits;
    /// `[min, max]` about the axis of a ball joint.
    std::optional<troupe::Vec2> twistLimits = Defaults_::twistLimits;
    /// Degrees or metres a second.
    float motorSpeed = Defaults_::motorSpeed;
    /// The motor's greatest torque in N·m, or force in N. With 0, it is off.
    float motorForce = Defaults_::motorForce;
    /// The degrees or metres at which the spring is slack.
    float springTarget = Defaults_::springTarget;
    /// N·m a radian, or N a metre.
    float springStiffness = Defaults_::springStiffness;
    /// The same for each radian or metre a second.
    float springDamping = Defaults_::springDamping;
    /// Beyond it, the joint emits `broke` and ends.
    std::optional<float> breakForce = Defaults_::breakForce;
    std::optional<float> breakTorque = Defaults_::breakTorque;
    /// Whether the two still collide.
    bool collide = Defaults_::collide;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<Kind> kind = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<troupe::ActorId> first = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<troupe::ActorId> second = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<troupe::Vec3> firstOffset = troupe::detail::fieldColumn(4);
    static constexpr troupe::Column<std::optional<troupe::Vec2>> limits = troupe::detail::fieldColumn(5);
    static constexpr troupe::Column<std::optional<troupe::Vec2>> twistLimits = troupe::detail::fieldColumn(6);
    static constexpr troupe::Column<float> motorSpeed = troupe::detail::fieldColumn(7);
    static constexpr troupe::Column<float> motorForce = troupe::detail::fieldColumn(8);
    static constexpr troupe::Column<float> springTarget = troupe::detail::fieldColumn(9);
    static constexpr troupe::Column<float> springStiffness = troupe::detail::fieldColumn(10);
    static constexpr troupe::Column<float> springDamping = troupe::detail::fieldColumn(11);
    static constexpr troupe::Column<std::optional<float>> breakForce = troupe::detail::fieldColumn(12);
    static constexpr troupe::Column<std::optional<float>> breakTorque = troupe::detail::fieldColumn(13);
    static constexpr troupe::Column<bool> collide = troupe::detail::fieldColumn(14);
  };

  struct Events : Super::Events {
    static constexpr troupe::Name broke = "broke";
  };

  static const troupe::ClassInfo& classInfo();

  Kind kind() const { return Actor::get(Columns::kind); }
  void setKind(Kind value) { Actor::set(Columns::kind, value); }
  /// A body.
  troupe::ActorId first() const { return Actor::get(Columns::first); }
  void setFirst(troupe::ActorId value) { Actor::set(Columns::first, value); }
  /// Another body. Null is the world.
  troupe::ActorId second() const { return Actor::get(Columns::second); }
  void setSecond(troupe::ActorId value) { Actor::set(Columns::second, value); }
  /// Where a distance joint holds `first`, in that actor's space.
  troupe::Vec3 firstOffset() const { return Actor::get(Columns::firstOffset); }
  void setFirstOffset(troupe::Vec3 value) { Actor::set(Columns::firstOffset, value); }
  /// `[min, max]` in degrees or metres. For a ball joint, the max is the angle of a cone.
  std::optional<troupe::Vec2> limits() const { return Actor::get(Columns::limits); }
  void setLimits(std::optional<troupe::Vec2> value) { Actor::set(Columns::limits, value); }
  /// `[min, max]` about the axis of a ball joint.
  std::optional<troupe::Vec2> twistLimits() const { return Actor::get(Columns::twistLimits); }
  void setTwistLimits(std::optional<troupe::Vec2> value) { Actor::set(Columns::twistLimits, value); }
  /// Degrees or metres a second.
  float motorSpeed() const { return Actor::get(Columns::motorSpeed); }
  void setMotorSpeed(float value) { Actor::set(Columns::motorSpeed, value); }
  /// The motor's greatest torque in N·m, or force in N. With 0, it is off.
  float motorForce() const { return Actor::get(Columns::motorForce); }
  void setMotorForce(float value) { Actor::set(Columns::motorForce, value); }
  /// The degrees or metres at which the spring is slack.
  float springTarget() const { return Actor::get(Columns::springTarget); }
  void setSpringTarget(float value) { Actor::set(Columns::springTarget, value); }
  /// N·m a radian, or N a metre.
  float springStiffness() const { return Actor::get(Columns::springStiffness); }
  void setSpringStiffness(float value) { Actor::set(Columns::springStiffness, value); }
  /// The same for each radian or metre a second.
  float springDamping() const { return Actor::get(Columns::springDamping); }
  void setSpringDamping(float value) { Actor::set(Columns::springDamping, value); }
  /// Beyond it, the joint emits `broke` and ends.
  std::optional<float> breakForce() const { return Actor::get(Columns::breakForce); }
  void setBreakForce(std::optional<float> value) { Actor::set(Columns::breakForce, value); }
  std::optional<float> breakTorque() const { return Actor::get(Columns::breakTorque); }
  void setBreakTorque(std::optional<float> value) { Actor::set(Columns::breakTorque, value); }
  /// Whether the two still collide.
  bool collide() const { return Actor::get(Columns::collide); }
  void setCollide(bool value) { Actor::set(Columns::collide, value); }
  void setProps(const Props& props) {
    setEnabled(props.enabled);
    setKind(props.kind);
    setFirst(props.first);
    setSecond(props.second);
    setFirstOffset(props.firstOffset);
    setLimits(props.limits);
    setTwistLimits(props.twistLimits);
    setMotorSpeed(props.motorSpeed);
    setMotorForce(props.motorForce);
    setSpringTarget(props.springTarget);
    setSpringStiffness(props.springStiffness);
    setSpringDamping(props.springDamping);
    setBreakForce(props.breakForce);
    setBreakTorque(props.breakTorque);
    setCollide(props.collide);
  }
};

}  // namespace troupe::premade
