#pragma once

#include <troupe/core/containers.hpp>

#include "physics/walking/character_sweeper.hpp"

namespace troupe::detail {

/// What a character wants in one step, and what it can do about it.
struct Intent {
  Vec3 velocity;  ///< Level.
  float acceleration = 0;
  float deceleration = 0;
  float jumpSpeed = 0;  ///< 0 unless it jumps.
  float gravity = 0;    ///< Upward.
  float drag = 0;       ///< On its rise or fall.
  float maxFallSpeed = 1e4F;
};

/// A brush that stopped a move.
struct Bump : Brush {
  float speed = 0;  ///< Into the obstacle.
};

/// A character during one step. Running into a dynamic body leaves its velocity as it was, for the caller to share out.
struct Stride {
  Vec3 feet;
  Vec3 velocity;
  bool launched = false;
  std::optional<Brush> ground;
  List<Bump, 8> bumps;  ///< The first with each obstacle.
  Vec3 pressed;         ///< How far fixed and kinematic shapes, or other characters, have pushed it.
};

/// Takes a character through one step. It only ever moves by casts, so it passes through nothing.
class Walk {
 public:
  Walk(CharacterSweeper& sweeper, const Stride& start, float dt) : sweeper_(&sweeper), now_(start), dt_(dt) {}

  Vec3 feet() const { return now_.feet; }

  /// Goes where the actor that it stands on has taken its place, as far as others let it.
  void ride(Vec3 to, ActorId carrier);
  /// Makes way for other characters, even if it has to press into some.
  void jostle(Vec3 move) { shove(move, {.characters = true}); }
  /// Gets out of what it is in, and then walks, jumps or falls.
  const Stride& advance(const Intent& intent);

  /// Goes where dynamic bodies have pushed it, as far as others let it. Returns where its feet are then.
  Vec3 giveWay(Vec3 move) {
    shove(move);
    return now_.feet;
  }

 private:
  template <class Deflect>
  void slide(Vec3 move, Deflect deflect, Ignored ignored = {});
  void noteBump(const Brush& brush);
  void shove(Vec3 move, Ignored ignored = {});
  void getClear();
  void steer(const Intent& intent);
  void fly(const Intent& intent);
  void tread(Vec3 move);
  bool slideOnGround(Vec3 move);
  std::optional<Vec3> gullyBetween(Vec3 first, Vec3 second) const;
  bool stepOver(Vec3 move, float highest);
  void keepToGround(float depth);
  void keepToGully();

  CharacterSweeper* sweeper_;
  Stride now_;
  float dt_;
  bool carried_ = false;
};

}  // namespace troupe::detail
