#pragma once

#include "physics/walk.hpp"
#include "world/hits.hpp"
#include "world/scene_index.hpp"

namespace troupe::detail {

/// Hands a character and its surroundings to the physics layer, and takes back its motion, its ground and its hits.
class Characters : private Surroundings {
 public:
  Characters(const Game& game, Actors& actors, SceneIndex& scene, Hits& hits)
      : gravity_(game.gravity().y),
        dt_(1 / static_cast<float>(game.stepRate())),
        actors_(&actors),
        scene_(&scene),
        hits_(&hits) {}

  /// One step. It writes nothing for a character that stands still.
  void move(Location actor);

 private:
  std::span<const Obstacle* const> near(const Bounds& bounds) override;

  Intent intentOf(Location actor) const;
  void ride(Location actor, Walk& walk);
  Vec3 push(Location actor, const Stride& stride);
  void noteGround(Location actor, const Stride& stride);
  void noteTouches(Location actor, const Stride& stride);

  float gravity_;
  float dt_;
  Actors* actors_;
  SceneIndex* scene_;
  Hits* hits_;
  Feeler feeler_;
  ActorId mover_;
  Filter moverFilter_;
  std::vector<const Obstacle*> nearby_;
};

}  // namespace troupe::detail
