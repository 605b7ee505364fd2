#pragma once

#include <span>

#include "physics/body.hpp"
#include "physics/collision/solid.hpp"
#include "physics/walking/planes.hpp"

namespace troupe::detail {

/// One shape of an actor, as something to run into.
struct Obstacle {
  BodyKey key;
  Solid solid;
  bool dynamic = false;
  bool character = false;  ///< It is the capsule of one.
  bool reportHits = true;

  bool operator==(const Obstacle&) const = default;
};

/// What blocks one character.
class Surroundings {
 public:
  virtual ~Surroundings() = default;

  /// At least the obstacles that meet the bounds, by key. The list holds until the next call.
  virtual std::span<const Obstacle* const> near(const Bounds& bounds) = 0;
};

/// The capsule of a character, and what it can stand on.
struct Build {
  Shape capsule;
  float leastUp = 0;  ///< Of the normal of the steepest slope.
  float stepHeight = 0;
  float snapDistance = 0;
};

/// Where a character touches an obstacle, or nearly does.
struct Brush : Gap {
  const Obstacle* obstacle = nullptr;
};

/// What a move passes through.
struct Ignored {
  ActorId actor;
  bool characters = false;
  bool dynamics = false;
};

/// A normal that points up or down by less than this is that of a sheer wall.
inline constexpr float barelyUp = 0.01F;

/// The vector without its height.
inline Vec3 levelOf(Vec3 v) { return {v.x, 0, v.z}; }

/// Finds out what a character would touch if its feet were at some place.
class CharacterSweeper {
 public:
  /// A gap or a depth of less than this counts as a touch, so that rounding never moves a character that stands still.
  static constexpr float tolerance = 0.002F;

  struct Stop {
    float fraction = 0;
    Brush brush;
  };

  /// Begins with another character, or another step.
  void begin(const Build& build, Surroundings& surroundings);
  const Build& build() const { return build_; }

  /// The first thing in the way of a move.
  std::optional<Stop> firstStop(Vec3 feet, Vec3 move, Ignored ignored = {});
  /// All within `contactRange`. The list holds until it is asked for at another place.
  std::span<const Brush> brushes(Vec3 feet);
  /// The same, unless the brush is with the edge of a piece of some larger surface: then the brush with that surface.
  Brush surfaceAt(Vec3 feet, const Brush& brush);
  /// What it stands on: a footing, or a nook that has no way down but a walkable one.
  std::optional<Brush> ground(Vec3 feet);

  bool isWalkable(Vec3 normal) const { return normal.y >= build_.leastUp; }
  /// Whether the steepest way down between some faces is walkable, if there is any.
  bool canStandAmong(const Planes& faces) const;
  /// Whether it is on a walkable face, or on the edge of one.
  bool isFooting(const Brush& brush);
  Solid capsuleAt(Vec3 feet) const;

 private:
  std::optional<Stop> firstStop(const Solid& solid, Vec3 move, Ignored ignored);
  bool hides(const Brush& nearer, const Brush& brush) const;

  Build build_;
  Surroundings* surroundings_ = nullptr;
  std::optional<Vec3> brushesAt_;
  std::vector<Brush> brushes_;
  std::vector<Gap> gaps_;
};

}  // namespace troupe::detail
