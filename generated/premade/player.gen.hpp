// Generated from player.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// The default pawn. It walks, sprints and jumps by its seat's input, and faces the way that it is steered. When it
/// dies it stands still, and after a while respawns at its checkpoint or a PlayerStart.
class Player : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const float respawnSeconds;
    static const float radius;
    static const float height;
    static const float mass;
    static const float walkSpeed;
    static const float sprintSpeed;
    static const float jumpSpeed;
    static const float acceleration;
    static const float deceleration;
    static const float maxSlopeDegrees;
    static const float stepHeight;
    static const float snapDistance;
    static const bool enabled;
    static const troupe::Name asset;
    static const troupe::Color color;
  };

  /// What a spawn may set.
  struct Props {
    /// How long it stays dead.
    float respawnSeconds = Defaults_::respawnSeconds;
    float radius = Defaults_::radius;
    float height = Defaults_::height;
    float mass = Defaults_::mass;
    float walkSpeed = Defaults_::walkSpeed;
    float sprintSpeed = Defaults_::sprintSpeed;
    float jumpSpeed = Defaults_::jumpSpeed;
    float acceleration = Defaults_::acceleration;
    float deceleration = Defaults_::deceleration;
    /// The steepest ground that it can stand on.
    float maxSlopeDegrees = Defaults_::maxSlopeDegrees;
    /// The highest step that it walks up.
    float stepHeight = Defaults_::stepHeight;
    /// The deepest drop that it walks down without falling.
    float snapDistance = Defaults_::snapDistance;
    /// If false, it neither moves nor blocks, and it can be attached.
    bool enabled = Defaults_::enabled;
    troupe::Name asset = Defaults_::asset;
    troupe::Color color = Defaults_::color;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<float> respawnSeconds = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<float> radius = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<float> height = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<float> mass = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<float> walkSpeed = troupe::detail::fieldColumn(4);
    static constexpr troupe::Column<float> sprintSpeed = troupe::detail::fieldColumn(5);
    static constexpr troupe::Column<float> jumpSpeed = troupe::detail::fieldColumn(6);
    static constexpr troupe::Column<float> acceleration = troupe::detail::fieldColumn(7);
    static constexpr troupe::Column<float> deceleration = troupe::detail::fieldColumn(8);
    static constexpr troupe::Column<float> maxSlopeDegrees = troupe::detail::fieldColumn(9);
    static constexpr troupe::Column<float> stepHeight = troupe::detail::fieldColumn(10);
    static constexpr troupe::Column<float> snapDistance = troupe::detail::fieldColumn(11);
    static constexpr troupe::Column<bool> enabled = troupe::detail::fieldColumn(12);
    static constexpr troupe::Column<troupe::Name> asset = troupe::detail::fieldColumn(13);
    static constexpr troupe::Column<troupe::Color> color = troupe::detail::fieldColumn(14);
  };

  struct Timers : Super::Timers {
    static constexpr troupe::Name respawn = "respawn";
  };

  static const troupe::ClassInfo& classInfo();

  /// How long it stays dead.
  float respawnSeconds() const { return Actor::get(Columns::respawnSeconds); }
  void setRespawnSeconds(float value) { Actor::set(Columns::respawnSeconds, value); }
  float radius() const { return Actor::get(Columns::radius); }
  void setRadius(float value) { Actor::set(Columns::radius, value); }
  float height() const { return Actor::get(Columns::height); }
  void setHeight(float value) { Actor::set(Columns::height, value); }
  float mass() const { return Actor::get(Columns::mass); }
  void setMass(float value) { Actor::set(Columns::mass, value); }
  float walkSpeed() const { return Actor::get(Columns::walkSpeed); }
  void setWalkSpeed(float value) { Actor::set(Columns::walkSpeed, value); }
  float sprintSpeed() const { return Actor::get(Columns::sprintSpeed); }
  void setSprintSpeed(float value) { Actor::set(Columns::sprintSpeed, value); }
  float jumpSpeed() const { return Actor::get(Columns::jumpSpeed); }
  void setJumpSpeed(float value) { Actor::set(Columns::jumpSpeed, value); }
  float acceleration() const { return Actor::get(Columns::acceleration); }
  void setAcceleration(float value) { Actor::set(Columns::acceleration, value); }
  float deceleration() const { return Actor::get(Columns::deceleration); }
  void setDeceleration(float value) { Actor::set(Columns::deceleration, value); }
  /// The steepest ground that it can stand on.
  float maxSlopeDegrees() const { return Actor::get(Columns::maxSlopeDegrees); }
  void setMaxSlopeDegrees(float value) { Actor::set(Columns::maxSlopeDegrees, value); }
  /// The highest step that it walks up.
  float stepHeight() const { return Actor::get(Columns::stepHeight); }
  void setStepHeight(float value) { Actor::set(Columns::stepHeight, value); }
  /// The deepest drop that it walks down without falling.
  float snapDistance() const { return Actor::get(Columns::snapDistance); }
  void setSnapDistance(float value) { Actor::set(Columns::snapDistance, value); }
  /// If false, it neither moves nor blocks, and it can be attached.
  bool enabled() const { return Actor::get(Columns::enabled); }
  void setEnabled(bool value) { Actor::set(Columns::enabled, value); }
  troupe::Name asset() const { return Actor::get(Columns::asset); }
  void setAsset(troupe::Name value) { Actor::set(Columns::asset, value); }
  troupe::Color color() const { return Actor::get(Columns::color); }
  void setColor(troupe::Color value) { Actor::set(Columns::color, value); }
  void setProps(const Props& props) {
    setRespawnSeconds(props.respawnSeconds);
    setRadius(props.radius);
    setHeight(props.height);
    setMass(props.mass);
    setWalkSpeed(props.walkSpeed);
    setSprintSpeed(props.sprintSpeed);
    setJumpSpeed(props.jumpSpeed);
    setAcceleration(props.acceleration);
    setDeceleration(props.deceleration);
    setMaxSlopeDegrees(props.maxSlopeDegrees);
    setStepHeight(props.stepHeight);
    setSnapDistance(props.snapDistance);
    setEnabled(props.enabled);
    setAsset(props.asset);
    setColor(props.color);
  }

  void tick(troupe::Context& ctx);
  void onDeath(troupe::Context& ctx, const troupe::DamageInfo& damage);
  void onTimer(troupe::Context& ctx, troupe::Name timer);
};

}  // namespace troupe::premade
