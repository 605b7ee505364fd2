// Generated from hero.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/player.gen.hpp>

/// The pawn of the third-person game.
class Hero : public troupe::premade::Player {
 public:
  using Super = troupe::premade::Player;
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
    troupe::Color color = {0.18431373F, 0.49803922F, 0.8784314F, 1.0F};
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {};

  static const troupe::ClassInfo& classInfo();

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
};
