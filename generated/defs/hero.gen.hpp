// Generated from hero.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/player.gen.hpp>

/// The pawn of the third-person game.
class Hero : public troupe::premade::Player {
 public:
  using Super = troupe::premade::Player;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Color color;
  };

  /// What a spawn may set.
  struct Props {
    /// How long it stays dead.
    float respawnSeconds = troupe::premade::Player::Defaults_::respawnSeconds;
    float radius = troupe::premade::Player::Defaults_::radius;
    float height = troupe::premade::Player::Defaults_::height;
    float mass = troupe::premade::Player::Defaults_::mass;
    float walkSpeed = troupe::premade::Player::Defaults_::walkSpeed;
    float sprintSpeed = troupe::premade::Player::Defaults_::sprintSpeed;
    float jumpSpeed = troupe::premade::Player::Defaults_::jumpSpeed;
    float acceleration = troupe::premade::Player::Defaults_::acceleration;
    float deceleration = troupe::premade::Player::Defaults_::deceleration;
    /// The steepest ground that it can stand on.
    float maxSlopeDegrees = troupe::premade::Player::Defaults_::maxSlopeDegrees;
    /// The highest step that it walks up.
    float stepHeight = troupe::premade::Player::Defaults_::stepHeight;
    /// The deepest drop that it walks down without falling.
    float snapDistance = troupe::premade::Player::Defaults_::snapDistance;
    /// If false, it neither moves nor blocks, and it can be attached.
    bool enabled = troupe::premade::Player::Defaults_::enabled;
    troupe::Name asset = troupe::premade::Player::Defaults_::asset;
    troupe::Color color = Defaults_::color;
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
