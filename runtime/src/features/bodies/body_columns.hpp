#pragma once

#include "actors/actor_table.hpp"

namespace troupe::detail {

/// The state of a class whose shapes can block, or whose root is dynamic.
struct BodyColumns {
  struct Dynamic : SelfMotion::Rigid {
    Column<Vec3> lullVelocity, lullMove, lullTurn;
    Column<Vec3> force;  ///< The sum so far, for the next `bodies` phase.
    Column<Vec3> torque;
  };

  /// Whether a class needs them.
  static bool suits(const ActorTable& table);

  /// Adds them to the table.
  explicit BodyColumns(ActorTable& table);

  /// A digest of the actor's bodies as the last physics step left them. If they now have another, something moved,
  /// pushed or resized them. That way no setter has to remember to wake anything.
  Column<std::int64_t> digest;
  std::optional<Dynamic> dynamic;
  /// What the actor's bodies depend on, besides the settings and transforms of components.
  std::vector<ColumnIndex> inputs;
};

}  // namespace troupe::detail
