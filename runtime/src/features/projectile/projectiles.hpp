#pragma once

#include <troupe/described/projectile_movement.component.gen.hpp>

#include "actors/components/component_feature.hpp"
#include "features/projectile/projectile_sweeper.hpp"
#include "space/hits.hpp"

namespace troupe::detail {

struct ProjectileColumns : ProjectileMovementSettings, OwnColumns {
  ProjectileColumns(const Binder& bind, ActorTable& table)
      : ProjectileMovementSettings(bind), OwnColumns(table, "projectile") {}

  Column<bool> begun = add("begun", Kind::boolean);
  Column<bool> stopped = add("stopped", Kind::boolean);
  Column<std::int32_t> bounced = add("bounced", Kind::int32);
  Column<ActorId> struck = add("struck", Type::actor());  ///< What it last bounced off.
  Column<bool> settled = add("settled", Kind::boolean);   ///< It has had a bounce too weak to lift it.

  bool hasBouncesLeft(Location actor) const { return actor.get(bounced) < actor.get(bounces); }
};

/// Flies projectiles. They ignore each other, so their order does not matter.
class Projectiles final : public ComponentFeature<ProjectileColumns> {
 public:
  Projectiles(const Game& game, Actors& actors, const Colliders& colliders, WholeBodies& wholes, SceneIndex& scene,
              Hits& hits);

  void step(Phase phase) override;

 private:
  /// What a projectile is about to do in this step.
  struct Flight {
    Vec3 velocity;  ///< At the end of the move.
    Vec3 move;
    Vec3 gain;    ///< Of velocity, along the move.
    Vec3 weight;  ///< What gravity adds to its velocity in a step.
    float speedScale = 1;

    /// The velocity that it would need to keep up with a surface.
    Vec3 matching(const Strike& strike) const;
    /// The speed into a surface below which it does not leave that surface again.
    float leastBounce() const;
  };

  /// One step, which ends at the first impact.
  void fly(Location actor, const ProjectileColumns& columns);
  Flight freeFlight(Location actor, const ProjectileColumns& columns, Vec3 velocity) const;
  std::optional<Strike> slide(const ProjectileSweeper& sweeper, std::optional<Strike> strike, Flight& flight) const;
  void rebound(Location actor, const ProjectileSweeper& sweeper, const Strike& strike, Flight& flight);
  void noteHit(Location actor, const Strike& strike, float speedChange);

  Vec3 gravity_;
  float dt_;
  const Colliders* colliders_;
  WholeBodies* wholes_;
  SceneIndex* scene_;
  Hits* hits_;
};

}  // namespace troupe::detail
