#pragma once

#include <troupe/described/projectile_movement.component.gen.hpp>

#include "actors/components/component_feature.hpp"
#include "space/hits.hpp"
#include "space/scene_index.hpp"

namespace troupe::detail {

struct ProjectileColumns : ProjectileMovementSettings, OwnColumns {
  ProjectileColumns(const Binder& bind, ActorTable& table)
      : ProjectileMovementSettings(bind), OwnColumns(table, "projectile") {}

  Column<bool> begun = add("begun", Kind::boolean);
  Column<bool> stopped = add("stopped", Kind::boolean);
  Column<std::int32_t> bounced = add("bounced", Kind::int32);
};

/// Flies projectiles. They ignore each other, so their order does not matter.
class Projectiles final : public ComponentFeature<ProjectileColumns> {
 public:
  Projectiles(const Game& game, Actors& actors, const Colliders& colliders, SceneIndex& scene, Hits& hits);

  void step(Phase phase) override;

 private:
  struct Strike {
    Meeting meeting;
    BodyKey obstacle;
    bool obstacleReports = false;
  };

  /// One step, which ends at the first impact.
  void fly(Location actor, const ProjectileColumns& columns);
  std::optional<Strike> firstStrike(Location actor, Vec3 move) const;
  Vec3 rebound(Location actor, Vec3 velocity, const Strike& strike);

  Vec3 gravity_;
  float dt_;
  const Colliders* colliders_;
  SceneIndex* scene_;
  Hits* hits_;
};

}  // namespace troupe::detail
