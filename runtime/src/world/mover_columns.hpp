#pragma once

#include "world/settings.hpp"

// The settings and the state of the components that move their actor.
namespace troupe::detail {

/// The actors that a character touches. Beyond these, it reports no hits.
inline constexpr std::size_t maxTouched = 8;
using Touched = List<ActorId, maxTouched>;

struct CharacterColumns {
  Setting<float> walkSpeed, sprintSpeed, jumpSpeed, acceleration, deceleration;
  Setting<float> maxSlopeDegrees, stepHeight, snapDistance, gravityScale;

  Column<Vec3> wish;
  Column<bool> sprint, jump, launched;
  /// As the last movement phase left them. If the actor now has others, something teleported or launched it.
  Column<Vec3> position, velocity;
  Column<ActorId> ground;
  Column<NameId> groundShape;
  Column<Vec3> groundPosition;
  Column<Quat> groundRotation;
  Column<Vec3> anchor;  ///< Its feet, in the space of the ground's shape.
  Column<Touched> touched;
};

struct RotatingSettings {
  Setting<bool> enabled;
  Setting<float> degreesPerSecond;
  Setting<Vec3> axis;
};

/// A setting that is a list of points.
struct PointsSetting {
  std::vector<Vec3> constant;
  std::optional<ColumnIndex> prop;

  std::size_t size(const Table& table, Row row) const;
  Vec3 at(std::size_t index, const Table& table, Row row) const;
};

enum class WaypointMode : std::uint32_t { pingPong = 1, loop = 2, once = 4 };

struct WaypointColumns {
  Setting<bool> enabled;
  PointsSetting points;
  Setting<float> speed, waitSeconds;
  WordSetting mode;

  Column<bool> begun;
  Column<Vec3> origin;
  Column<std::int32_t> leg;    ///< Counted through a whole round.
  Column<std::int64_t> along;  ///< In nanometres, which add up without rounding.
  Column<std::int64_t> wait;   ///< Steps.
};

struct ProjectileColumns {
  Setting<bool> enabled;
  Setting<float> speed, gravityScale, bounciness;
  Setting<std::int32_t> bounces;

  Column<bool> begun, stopped;
  Column<std::int32_t> bounced;
};

struct Movers {
  std::optional<CharacterColumns> character;
  std::optional<RotatingSettings> rotating;
  std::optional<WaypointColumns> waypoints;
  std::optional<ProjectileColumns> projectile;
};

/// Adds the fields that they need to those of the class's table.
Movers bindMovers(const ClassDefinition& definition, Lexicon& lexicon, std::vector<Field>& fields);

}  // namespace troupe::detail
