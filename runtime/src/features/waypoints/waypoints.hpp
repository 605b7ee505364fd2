#pragma once

#include <troupe/described/waypoint_movement.component.gen.hpp>

#include "actors/components/component_feature.hpp"
#include "actors/signals.hpp"
#include "actors/timeline.hpp"

namespace troupe::detail {

struct WaypointColumns : WaypointMovementSettings, OwnColumns {
  WaypointColumns(const Binder& bind, ActorTable& table)
      : WaypointMovementSettings(bind), OwnColumns(table, "waypoints") {}

  Column<bool> begun = add("begun", Kind::boolean);
  Column<Vec3> origin = add("origin", Kind::vec3);
  Column<std::int32_t> leg = add("leg", Kind::int32);      ///< Counted through a whole round.
  Column<std::int64_t> along = add("along", Kind::int64);  ///< In nanometres, which add up without rounding.
  Column<std::int64_t> wait = add("wait", Kind::int64);    ///< Steps.
};

/// Takes the actors that have a `waypointMovement` along their paths, and then reports those that have arrived.
class Waypoints final : public ComponentFeature<WaypointColumns> {
 public:
  Waypoints(const Game& game, const Timeline& timeline, Actors& actors, Signals& signals)
      : ComponentFeature(actors, {Phase::movement}),
        stepRate_(game.stepRate()),
        timeline_(&timeline),
        signals_(&signals) {}

  void step(Phase phase) override;

 private:
  /// One step. Returns whether it arrived at the path's end.
  bool follow(Location actor, const WaypointColumns& columns) const;

  int stepRate_;
  const Timeline* timeline_;
  Signals* signals_;
  std::vector<Location> arrived_;
};

}  // namespace troupe::detail
