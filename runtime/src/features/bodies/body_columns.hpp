#pragma once

#include "actors/actor_table.hpp"

namespace troupe::detail {

/// The state of a class whose shapes can block.
struct BodyColumns {
  struct Dynamic {
    Column<Vec3> angularVelocity;
    Column<std::int32_t> restSteps;

    /// Nothing, unless its root is dynamic.
    static std::optional<Dynamic> addTo(ActorTable& table);
  };
  /// Where a kinematic body was at the last physics step, which gives it its velocity.
  struct Kinematic {
    Column<Vec3> position;
    Column<Quat> rotation;
  };

  /// Adds them to the table.
  explicit BodyColumns(ActorTable& table);

  /// A digest of the actor's bodies as the last physics step left them. If they now have another, something moved,
  /// pushed or resized them. That way no setter has to remember to wake anything.
  Column<std::int64_t> digest;
  std::optional<Dynamic> dynamic;
  std::optional<Kinematic> kinematic;
  /// What `bodyOf` reads, besides the settings and transforms of components.
  std::vector<ColumnIndex> inputs;
};

}  // namespace troupe::detail
