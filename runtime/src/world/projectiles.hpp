#pragma once

#include "world/hits.hpp"
#include "world/scene_index.hpp"

namespace troupe::detail {

/// Flies projectiles. They ignore each other, so their order does not matter.
class Projectiles {
 public:
  Projectiles(const Game& game, const Colliders& colliders, const SceneIndex& scene, Hits& hits)
      : gravity_(game.gravity()),
        dt_(1 / static_cast<float>(game.stepRate())),
        colliders_(&colliders),
        scene_(&scene),
        hits_(&hits) {}

  /// One step, which ends at the first impact. The scene must have caught up with all but projectiles.
  void fly(Location actor);

 private:
  struct Strike {
    Meeting meeting;
    BodyKey obstacle;
    bool obstacleReports = false;
  };

  std::optional<Strike> firstStrike(Location actor, Vec3 move) const;
  Vec3 rebound(Location actor, Vec3 velocity, const Strike& strike);

  Vec3 gravity_;
  float dt_;
  const Colliders* colliders_;
  const SceneIndex* scene_;
  Hits* hits_;
};

}  // namespace troupe::detail
