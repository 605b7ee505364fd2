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

  /// What a spawn may set.
  struct Props {
    /// How long it stays dead.
    float respawnSeconds = 2.0F;
    float radius = 0.35F;
    float height = 1.8F;
    float mass = 80.0F;
    float walkSpeed = 3.2F;
    float sprintSpeed = 6.0F;
    float jumpSpeed = 6.0F;
    float acceleration = 10.0F;
    float deceleration = 14.0F;
    /// The steepest ground that it can stand on.
    float maxSlopeDegrees = 45.0F;
    /// The highest step that it walks up.
    float stepHeight = 0.4F;
    /// The deepest drop that it walks down without falling.
    float snapDistance = 0.5F;
    /// If false, it neither moves nor blocks, and it can be attached.
    bool enabled = true;
    troupe::Name asset = "";
    troupe::Color color = {0.24705882F, 0.654902F, 0.8392157F, 1.0F};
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
